"""What a changed result does to the rounds after it."""

import pytest

from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tournaments.access import is_ongoing_entrant
from tournaments.models import Tournament
from tournaments.rules.formats import FORMATS
from tournaments.services.advancing import advance


def rule(cup, match_id, kind, **fields):
    """Returns what could not be undone."""
    made = cup.organizer.post(f"matches/{match_id}/rulings/", {"kind": kind, "reason": "A mistake.", **fields})
    run_jobs()
    return made["not_undone"]


def award(cup, winner, round_=1, **fields):
    return rule(cup, cup.match_of(winner, round_), "set_result", winner=winner, **fields)


def phase_of(cup, match_id):
    return cup.organizer.get(f"matches/{match_id}/")["phase"]


@pytest.fixture
def final(organizer):
    """p01 and p02 have beaten p04 and p03, and have not begun the final."""
    cup = Cup.start(organizer, 4)
    cup.play_round()
    return cup


def test_a_corrected_winner_takes_the_place_in_an_unplayed_match(final):
    old_final = final.match_of("p01")
    assert award(final, "p04") == []
    assert final.seating(2) == [["p04", "p02"]]
    assert (phase_of(final, old_final), phase_of(final, final.match_of("p04"))) == ("cancelled", "solving")


def test_a_dry_run_changes_nothing(clock, final):
    before = final.view()
    award(final, "p04", dry_run=True)
    assert final.view() == before


def test_a_later_match_that_has_begun_stands_and_is_named(final):
    final.caller("p02").post(f"matches/{final.match_of('p02')}/boards/1/open/")
    assert any("p01 v p02 in round 2 has already begun" in sentence for sentence in award(final, "p04"))
    assert final.seating(2) == [["p01", "p02"]]
    assert {row["username"]: row["wins"] for row in final.rows("standings")}["p04"] == 1


def test_a_corrected_final_changes_the_winner(final):
    final.play_round()
    award(final, "p02", 2)
    assert (final.view()["phase"], final.view()["winner"]) == ("finished", "p02")


def test_a_replayed_final_opens_the_tournament_again(final):
    final.play_round()
    rule(final, final.match_of("p01"), "replay")
    assert (final.view()["phase"], final.view()["winner"]) == ("running", None)
    final.lose("p01")
    assert final.view()["winner"] == "p02"


def test_the_next_match_waits_for_a_replay(final):
    semifinal = final.match_of("p01", 1)
    rule(final, semifinal, "replay")
    assert [(each["players"], each["match"], each["winner"]) for each in final.pairings(2)] == [(["p02"], None, None)]
    final.caller("p01").post(f"matches/{semifinal}/concede/")
    run_jobs()
    final.lose("p02")
    assert final.view()["winner"] == "p04"


def test_a_replay_in_a_pause_is_held(final):
    final.post("pause")
    rule(final, final.match_of("p01", 1), "replay")
    assert final.organizer.get(f"matches/{final.match_of('p01', 1)}/")["deadline"] is None


@pytest.mark.parametrize("no_shows", [["p01"], ["p01", "p02"]])
def test_undoing_a_double_forfeit_undoes_the_byes_that_it_gave(clock, organizer, no_shows):
    cup = Cup.start(organizer, 4, pace="live")
    if "p02" not in no_shows:
        cup.lose("p03")
    clock.advance(hours=1)
    run_jobs()
    assert cup.view()["phase"] == "finished"
    for name in no_shows:
        award(cup, name)
    assert (cup.view()["phase"], cup.seating(2)) == ("running", [["p01", "p02"]])
    assert phase_of(cup, cup.match_of("p01")) == "solving"


def test_a_released_swiss_round_stands_and_a_draft_is_paired_again(organizer):
    cup = Cup.start(organizer, 4, format="swiss", release="manual")
    cup.post("rounds/1/release")
    cup.play_round()
    assert award(cup, "p03") == []
    assert cup.seating(2) == [["p02", "p03"], ["p01", "p04"]]
    cup.post("rounds/2/release")
    assert award(cup, "p01") == ["Round 2 was paired on the old result, and its pairings stand."]
    assert cup.seating(2) == [["p02", "p03"], ["p01", "p04"]]


def test_a_round_paired_on_a_result_that_has_just_changed_is_thrown_away(organizer, monkeypatch):
    cup = Cup.start(organizer, 4, format="swiss")
    cup.post("pause")
    cup.play_round()
    Tournament.objects.update(paused=False)
    swiss = FORMATS["swiss"]

    def pair_while_a_ruling_is_made(field):
        monkeypatch.undo()
        organizer.post(
            f"matches/{cup.match_of('p03')}/rulings/", {"kind": "set_result", "reason": "A mistake.", "winner": "p03"}
        )
        return swiss.pair(field)

    monkeypatch.setitem(FORMATS, "swiss", swiss._replace(pair=pair_while_a_ruling_is_made))
    advance(tournament_id=Tournament.objects.get().pk)
    assert cup.seating(2) == [["p02", "p03"], ["p01", "p04"]]


def test_an_entrant_is_ongoing_until_the_event_ends_even_after_withdrawing(organizer, ann, outsider):
    cup = Cup.start(organizer, [ann, "p02", "p03", "p04"])
    committee = Tournament.objects.get().committee_id
    cup.post("entrants/ann/withdraw")
    assert (is_ongoing_entrant(ann.player, committee), is_ongoing_entrant(outsider.player, committee)) == (True, False)
    cup.post("cancel")
    assert not is_ongoing_entrant(ann.player, committee)


def test_a_cancelled_tournaments_result_cannot_be_wiped_by_a_replay(organizer):
    cup = Cup.start(organizer, 4)
    cup.lose("p04")
    cup.post("cancel")
    ruling = {"kind": "replay", "reason": "Once more."}
    assert organizer.refused("POST", f"matches/{cup.match_of('p04')}/rulings/", ruling) == (409, "event_over")
