"""A preview names every other match that the ruling would end or start."""

import random

import pytest

from matches.models import Match
from matches.rules.phases import UNDER_WAY
from tests.support.cups import Cup
from tests.support.jobs import run_jobs


def ruling(cup, match_id, kind="set_result", **fields):
    return cup.organizer.post(f"matches/{match_id}/rulings/", {"kind": kind, "reason": "A mistake.", **fields})


def preview(cup, winner, round_=None):
    return told(ruling(cup, cup.match_of(winner, round_), winner=winner, dry_run=True))


def told(outcome):
    return [(each["what"], each["before"], each["after"]) for each in outcome["tournament_changes"]]


def test_two_matches_are_called_off_and_two_start(organizer):
    cup = Cup.start(organizer, 4, format="double_elimination")
    cup.play_round()
    assert preview(cup, "p04", 1) == [
        ("Round 2: p01 v p02", "Under way", "Called off"),
        ("Round 2: p04 v p03", "Under way", "Called off"),
        ("Round 2: p04 v p02", "Not started", "Starts"),
        ("Round 2: p01 v p03", "Not started", "Starts"),
    ]


def test_the_last_result_of_a_round_starts_the_next_and_then_gives_the_title(organizer):
    cup = Cup.start(organizer, 4)
    assert preview(cup, "p04") == []
    cup.lose("p03")
    assert preview(cup, "p04") == [("Round 2: p04 v p02", "Not started", "Starts")]
    cup.lose("p04")
    assert preview(cup, "p01") == [("Winter Cup", "Under way", "Won by p01")]
    cup.lose("p02")
    assert preview(cup, "p02") == [("Winter Cup", "Won by p01", "Won by p02")]
    replayed = ruling(cup, cup.match_of("p01"), "replay", dry_run=True)
    assert told(replayed) == [("Winter Cup", "Won by p01", "Under way")]


def test_a_preview_is_out_of_date_once_a_later_match_has_begun(organizer):
    cup = Cup.start(organizer, 4)
    cup.play_round()
    semifinal = cup.match_of("p04", 1)
    body = {"kind": "set_result", "winner": "p04", "reason": "A mistake."}
    stamp = ruling(cup, semifinal, **body, dry_run=True)["stamp"]
    cup.caller("p02").post(f"matches/{cup.match_of('p02')}/boards/1/open/")
    refused = organizer.refused("POST", f"matches/{semifinal}/rulings/", body | {"stamp": stamp})
    assert (refused, cup.pairings(1)[0]["winner"]) == ((409, "preview_out_of_date"), "p01")


def test_what_was_not_undone_follows_a_rename(organizer):
    cup = Cup.start(organizer, 4)
    cup.play_round()
    cup.caller("p02").post(f"matches/{cup.match_of('p02')}/boards/1/open/")
    ruling(cup, cup.match_of("p04", 1), winner="p04")
    cup.post("entrants/p02/change", {"display_name": "Teal {entrant 1}"})
    [logged] = organizer.get(f"matches/{cup.match_of('p04', 1)}/rulings/")["results"]
    assert logged["not_undone"][0].startswith("p01 v Teal {entrant 1} in round 2 has already begun")


def matches_on():
    under_way = Match.objects.filter(phase__in=UNDER_WAY)
    return {
        str(each.pk): " v ".join(each.seats.order_by("position").values_list("player__username", flat=True))
        for each in under_way
    }


@pytest.mark.parametrize(
    "settings",
    [
        {"format": "double_elimination", "release": "rolling"},
        {"format": "double_elimination", "best_of": 3},
        {"format": "single_elimination", "third_place": True},
        {"format": "swiss", "best_of": 3},
        {"format": "round_robin"},
    ],
)
def test_a_preview_tells_just_what_then_happens(organizer, settings):
    cup, chance = Cup.start(organizer, 5, **settings), random.Random(20)
    for _ in range(14):
        before = matches_on()
        tables = [each for round_ in cup.view()["rounds"] for each in round_["pairings"]]
        played = [(match, each["players"]) for each in tables for match in each["matches"]]
        live = [each for each in played if each[0] in before]
        match, players = chance.choice(live if live and chance.random() < 0.7 else played)
        terms = {"kind": "replay"} if chance.random() < 0.1 else {"winner": chance.choice([*players * 4, None])}
        asked = {"kind": "set_result", "reason": "A mistake.", "dry_run": True, **terms}
        foreseen = organizer.send("POST", f"matches/{match}/rulings/", asked).json()
        if "errors" in foreseen:
            assert foreseen["errors"][0]["code"] == "too_late_to_replay"
            continue
        ruling(cup, match, **terms, stamp=foreseen["stamp"])
        run_jobs()
        after = matches_on()
        for fate, these, but_not in (("Starts", after, before), ("Called off", before, after)):
            named = [
                what.split(": ")[1] for what, old, new in told(foreseen) if new == fate and old != "Waiting to start"
            ]
            assert sorted(named) == sorted(these[each] for each in these.keys() - but_not.keys() - {match})
