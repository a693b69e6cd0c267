"""One event of each kind in mid-play, and everyone who might come near it.

| Role      | Who                                                                  |
| visitor   | has no token                                                         |
| outsider  | has an account, and no part in anything                              |
| player    | is an entrant of both events, and owns the seat, session and token   |
| rival     | organizes other events                                               |
| host      | made both events                                                     |
| seated    | is a co-host of both, and the player's opponent                      |
| superuser | runs every event                                                     |
"""

import os
from pathlib import Path
from typing import NamedTuple

import pytest
from django.contrib.auth.hashers import make_password

from tests.support.callers import PASSWORD, new_player
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.receivers import Device


class World(NamedTuple):
    roles: dict
    parts: dict


@pytest.fixture
def make_world(settings, ann, organizer, visitor):
    def make(*, public):
        settings.THROTTLE = False
        password_hash = make_password(PASSWORD)
        outsider, rival, seated, superuser = (
            new_player(name, password_hash=password_hash, is_organizer=name != "cy", is_superuser=name == "root")
            for name in ("cy", "rita", "bo", "root")
        )
        cup = Cup.start(organizer, [ann, "dee", "eve", seated], format="round_robin", public=public)
        contest = f"isinglass/contests/{cup.slug}/"
        organizer.post("isinglass/contests/", {"slug": cup.slug, "name": "Dyers", "public": public})
        organizer.post(f"{contest}roster/", {"rows": [{"username": name} for name in ("ann", "bo", "dee")]})
        organizer.post("seasons/", {"slug": cup.slug, "name": "Winter"})
        cup.post("settings", {"season": cup.slug})
        for event in (cup.path, contest, f"seasons/{cup.slug}/"):
            organizer.post(f"{event}organizers/", {"username": "bo"})
        assert cup.match_of("ann") == cup.match_of("bo")
        duel = Duel(cup.match_of("ann"), ann, seated)
        duel.open(ann, 1)
        single = organizer.post("matches/", {"players": ["ann", "bo"], "public": public})["id"]
        organizer.post(f"matches/{single}/organizers/", {"username": "bo"})
        parts = {
            "single_match_id": single,
            "slug": cup.slug,
            "username": "dee",
            "number": 1,
            "webhook_id": ann.post("me/webhooks/", {"url": "https://hook.invalid/"})["id"],
            "device_id": ann.post("me/push-devices/", Device("https://push.invalid/").subscription)["id"],
            "match_id": duel.id,
            "session_id": ann.post(f"{contest}sessions/")["id"],
            "sprint_id": ann.post("sprints/", {"daily": True})["id"],
            "token_id": ann.get("tokens/")["results"][0]["id"],
        }
        roles = {"visitor": visitor, "outsider": outsider, "player": ann, "rival": rival}
        return World(roles | {"host": organizer, "seated": seated, "superuser": superuser}, parts)

    return make


@pytest.fixture
def matches_table():
    """Compares rows of statuses with a table beside the tests. `make generated` rewrites it, for you to review."""

    def compare(name, roles, rows):
        width = max(map(len, rows)) + 1
        lines = [f"{'':{width}}" + "".join(f"{role:>10}" for role in roles)]
        lines += [f"{label:{width}}" + "".join(f"{status:>10}" for status in rows[label]) for label in sorted(rows)]
        table = Path(__file__).parent / name
        if os.environ.get("REGENERATE"):
            table.write_text("\n".join(lines) + "\n")
        assert [line.split() for line in lines] == [line.split() for line in table.read_text().splitlines()]

    return compare
