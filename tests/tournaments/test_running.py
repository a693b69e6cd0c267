import pytest

from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tournaments.services.table_matches import MATCHES_AT_ONCE


@pytest.mark.parametrize(("format_", "rounds"), [("single_elimination", 3), ("round_robin", 5), ("swiss", 3)])
def test_a_tournament_runs_from_its_roster_to_its_winner(organizer, visitor, format_, rounds):
    cup = Cup.start(organizer, 5, format=format_)
    for _ in range(rounds):
        assert cup.view()["phase"] == "running"
        cup.play_round()
    view = cup.view(visitor)
    assert (view["phase"], view["winner"], view["round_count"]) == ("finished", "p01", rounds)
    assert [each["state"] for each in view["rounds"]] == ["complete"] * rounds
    assert cup.rows("standings")[0]["username"] == "p01"


def test_a_match_that_is_played_out_decides_its_table(organizer, ann, bo):
    cup = Cup.start(organizer, [ann, bo])
    result = Duel(cup.match_of("ann"), ann, bo).to_bidding().bid_to_the_end()["result"]
    assert cup.view()["winner"] == cup.pairings()[0]["winner"] == result["winner"]


def test_the_next_round_waits_for_the_last_result(organizer):
    cup = Cup.start(organizer, 4)
    cup.lose("p04")
    assert [each["state"] for each in cup.view()["rounds"]] == ["released"]
    cup.lose("p02")
    assert cup.seating(2) == [["p01", "p03"]]


def test_a_large_round_is_started_whole_before_the_answer(organizer):
    view = Cup.create(organizer, 4 * MATCHES_AT_ONCE + 2, format="swiss").post("start")
    matches = {pairing["match"] for pairing in view["rounds"][0]["pairings"]}
    assert None not in matches
    assert len(matches) == 2 * MATCHES_AT_ONCE + 1


def test_every_match_has_its_own_seed_and_the_tournaments_options(organizer):
    cup = Cup.start(organizer, 4, pace="live", match_options={"rounds": [8], "move_seconds": 60})
    first, second = (organizer.get(f"matches/{pairing['match']}/") for pairing in cup.pairings())
    assert first["seed_hash"] != second["seed_hash"]
    chosen = {"rounds": [8], "penalty_seconds": 400, "solve_seconds": 2700, "move_seconds": 60, "ready_seconds": 600}
    assert {name: first["options"][name] for name in chosen} == chosen


def test_a_double_forfeit_gives_the_next_opponent_a_bye(clock, organizer):
    cup = Cup.start(organizer, 4, pace="live")
    cup.lose("p01")
    clock.advance(minutes=46)
    run_jobs()
    assert [pairing["winner"] for pairing in cup.pairings(1)] == ["p04", None]
    assert cup.seating(2) == [["p04"]]
    assert cup.view()["winner"] == "p04"


@pytest.mark.parametrize("format_", ["single_elimination", "round_robin", "swiss"])
def test_a_final_that_nobody_plays_has_no_winner(clock, organizer, format_):
    cup = Cup.start(organizer, 2, format=format_, pace="live")
    clock.advance(minutes=46)
    run_jobs()
    assert (cup.view()["phase"], cup.view()["winner"]) == ("finished", None)
    assert [(row["played"], row["losses"]) for row in cup.rows("standings")] == [(1, 1), (1, 1)]


def test_a_pause_holds_every_deadline_and_gives_back_what_was_left(clock, organizer):
    cup = Cup.start(
        organizer, 2 * MATCHES_AT_ONCE + 2, format="swiss", pace="live", match_options={"ready_seconds": None}
    )
    clock.advance(minutes=40)
    assert cup.post("pause")["paused"]
    clock.advance(hours=3)
    run_jobs()
    cup.post("resume")
    matches = organizer.get("matches/")["results"]
    assert {(each["phase"], each["deadline"]) for each in matches} == {("solving", "2030-03-30T15:45:00Z")}


def test_a_pause_holds_the_next_round(organizer):
    cup = Cup.start(organizer, 4)
    cup.post("pause")
    cup.play_round()
    assert len(cup.view()["rounds"]) == 1
    assert cup.post("resume")["rounds"][1]["pairings"][0]["match"]


def test_cancelling_keeps_results_and_calls_off_the_rest(organizer):
    cup = Cup.start(organizer, 4)
    cup.lose("p04")
    assert cup.post("cancel")["phase"] == "cancelled"
    assert [organizer.get(f"matches/{each['match']}/")["phase"] for each in cup.pairings()] == ["finished", "cancelled"]
    assert cup.refused("resume") == cup.refused("roster", {"rows": [{"username": "zed"}]}) == (409, "event_over")


def test_actions_out_of_turn_are_refused(organizer):
    cup = Cup.create(organizer, 1)
    assert cup.refused("start") == (409, "too_few_entrants")
    assert cup.refused("pause") == (409, "not_started")
    cup.post("entrants", {"username": "zed"})
    cup.post("start")
    assert cup.refused("start") == (409, "already_started")
    assert cup.refused("rounds/1/release") == (409, "not_a_draft")
    assert cup.refused("rounds/2/release") == cup.refused(f"rounds/{10**30}/release") == (404, "not_found")


def test_a_repeated_start_gets_the_first_answer(clock, organizer):
    cup, key = Cup.create(organizer, 4), {"Idempotency-Key": "once"}
    assert cup.post("start", headers=key) == cup.post("start", headers=key)


def test_the_feed_tells_the_story(organizer, visitor):
    cup = Cup.start(organizer, 2)
    cup.lose("p02")
    events = visitor.get(f"{cup.path}events/")["results"]
    assert [event["type"] for event in events] == [
        "entrants_changed",
        "tournament_started",
        "round_released",
        "matches_started",
        "result_recorded",
        "round_completed",
        "tournament_finished",
    ]
    assert events[-1]["data"] == {"tournament": "winter", "winner": "p01"}
    assert cup.view()["last_event"] == events[-1]["id"]
