"""Every API route, read from the URL configuration, so that a test of them all covers tomorrow's too."""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from drf_spectacular.generators import EndpointEnumerator

from hapwhite.core.api.operations import Operation, operation_of
from tests.support.callers import PASSWORD

# The least that gets a request past the checks of its shape.
SAMPLE_BODIES = {
    "sign_up": {"username": "newbie", "password": PASSWORD},
    "sign_in": {"username": "ann", "password": PASSWORD},
    "set_password": {"password": PASSWORD, "old_password": PASSWORD},
    "create_managed_player": {"username": "newbie"},
    "change_profile": {"display_name": "New"},
    "delete_me": {"password": PASSWORD},
    "block_player": {"username": "dee"},
    "create_match": {"players": ["ann", "bo"]},
    "make_move": {"action": "randomize"},
    "create_tournament": {"slug": "new", "name": "New", "format": "swiss"},
    "create_contest": {"slug": "new", "name": "New"},
    "create_season": {"slug": "new", "name": "New"},
    "change_season": {"name": "Renamed"},
    "add_season_cohost": {"username": "rita"},
    "pair_round_by_hand": {"pairings": [["ann", "bo"]]},
    **{f"enter_{kind}": {"username": "newbie"} for kind in ("tournament", "contest")},
    **{f"change_{kind}": {"name": "Renamed"} for kind in ("tournament", "contest")},
    **{f"add_{kind}_cohost": {"username": "rita"} for kind in ("tournament", "contest", "match")},
    **{f"import_{kind}_roster": {"rows": [{"username": "newbie"}]} for kind in ("tournament", "contest")},
    **{f"add_{kind}_commentator": {"username": "rita"} for kind in ("tournament", "match")},
    "ask_for_review": {"reason": "My connection dropped."},
    "make_ruling": {"kind": "extend", "seconds": 60, "reason": "A power cut."},
    **{f"add_{whose}_webhook": {"url": "https://hook.invalid/"} for whose in ("my", "tournament", "contest")},
    "report_out_of_reach": {"out_of_reach": False},
    "look_at_link": {"link": "x"},
    "hand_tournament_to_channel": {"relay": "hapbot", "channel": "lobby"},
    "send_message": {"text": "?status"},
    "note_board_shown": {"at": "2030-01-31T12:00:00Z"},
    "rename_managed_player": {"display_name": "New"},
    "call_haps": {"haps": ["123"]},
    "call_sprint_haps": {"haps": ["123"]},
    "bid": {"round": 1, "bids": [{"card": 1, "tile": 1}]},
}


class Route(NamedTuple):
    method: str
    path: str
    operation: Operation

    def __repr__(self):
        return f"{self.method} {self.path}"

    @property
    def sample_body(self):
        return SAMPLE_BODIES.get(self.operation.name)


@cache
def api_routes():
    return [
        Route(
            method,
            path.removeprefix("/api/v1/"),
            replace(operation, name=operation.name_at(view.cls(**view.initkwargs))),
        )
        for path, _, method, view in EndpointEnumerator().get_api_endpoints()
        if (operation := operation_of(view.cls, method))
    ]


def fill(path, **parts):
    """The path with its parts filled in, or None if it has one that is not given."""
    return path.format(**parts) if set(re.findall(r"{(\w+)}", path)) <= parts.keys() else None
