from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from hapwhite.core import jobs
from hapwhite.core.database import on_postgresql
from profiles.models import Result, Totals
from tests.puzzles.sitting import Sitting
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tests.support.practice import practice


def stats(viewer, username="ann", **query):
    return viewer.get(f"players/{username}/stats/", **query)


def raw(viewer, username="ann", **query):
    return viewer.send("GET", f"players/{username}/stats/", params=query).content


def hosted(organizer, first, second, **terms):
    return Duel(
        organizer.post("matches/", {"players": [first.username, second.username], **terms})["id"], first, second
    )


def test_a_newcomer_has_an_empty_profile(ann, visitor):
    seen = stats(visitor, "ANN")
    assert seen["results"] == {"played": 0, "wins": 0, "losses": 0, "no_winner": 0}
    assert seen["boards"] == {"played": 0, "clean": 0, "clean_share": None, "average_ms": None}
    assert (seen["rating"], seen["ratings"], seen["against"]) == (None, {"points": [], "earlier": None}, None)


def test_a_whole_match_gives_times_clean_boards_and_the_chance_given_away(clock, ann, bo, visitor):
    duel = Duel.start(ann, bo, seed="three")
    duel.open(ann, 1)
    clock.advance(seconds=18)
    duel.post(ann, "boards/1/gyul")
    duel.solve(ann, range(2, 9), think=lambda number: clock.advance(seconds=2 * number))
    duel.solve(bo, think=lambda number: clock.advance(seconds=2 * number + 1))
    run_jobs()
    for player in (ann, bo):
        duel.post(player, "proceed")
    winner = duel.bid_to_the_end()["result"]["winner"]
    analysis = visitor.get(f"{duel.path}analysis/")

    seen = stats(visitor)
    assert seen["boards"] == {"played": 8, "clean": 7, "clean_share": 0.875, "average_ms": 11_000}
    assert [(each["average_ms"], each["clean"]) for each in seen["board_times"]["points"]] == [(11_000, 7)]
    assert (seen["results"]["wins"], seen["rating"]) == (int(winner == "ann"), None)
    given_away = {name: stats(visitor, name)["bidding"]["given_away"] for name in ("ann", "bo")}
    assert given_away == pytest.approx(
        {name: -analysis["causes"][name]["own_mistakes"] for name in given_away}, abs=2e-3
    )
    assert max(given_away.values()) > 0
    assert seen["bidding"]["rounds"] == len(analysis["rounds"])


def test_bids_are_judged_when_a_profile_is_read_and_only_the_recent_ones(monkeypatch, clock, beat, ann, bo, outsider):
    def judged():
        return {str(match) for match in Result.objects.exclude(given_away=None).values_list("match", flat=True)}

    monkeypatch.setattr("profiles.loading.RECENT_MATCHES", 2)
    duels = []
    for opponent in (outsider, bo):
        clock.advance(minutes=1)
        duels.append(Duel.start(ann, opponent).to_bidding())
        duels[-1].bid_to_the_end()
    beat(ann, bo)
    assert judged() == set()
    assert (stats(bo)["bidding"]["matches"], judged()) == (1, {duels[1].id})
    seen = stats(bo, against="cy")
    assert (seen["bidding"]["matches"], seen["against"]["bidding"]["matches"]) == (1, 1)


def test_results_ratings_and_the_head_to_head(beat, ann, bo, outsider, visitor):
    duels = [beat(ann, bo), beat(outsider, ann), beat(ann, bo, rated=False)]
    seen = stats(visitor, against="bo ")
    (leader,) = (row for row in visitor.get("leaderboards/hap-and-white/")["results"] if row["username"] == "ann")
    assert seen["results"] == {"played": 3, "wins": 2, "losses": 1, "no_winner": 0}
    assert [point["rating"] for point in seen["ratings"]["points"]] == [3.44, leader["rating"]]
    assert [(each["match"], each["result"], each["opponent"]["username"]) for each in seen["latest"]] == [
        (duels[2].id, "won", "bo"),
        (duels[1].id, "lost", "cy"),
        (duels[0].id, "won", "bo"),
    ]
    assert [each["rating"] for each in seen["latest"]] == [
        None,
        {"before": 3.44, "after": seen["rating"], "change": round(leader["rating"] - 3.44, 2)},
        {"before": 0, "after": 3.44, "change": 3.44},
    ]
    assert seen["against"]["results"] == {"played": 2, "wins": 2, "losses": 0, "no_winner": 0}
    assert [each["match"] for each in seen["against"]["latest"]] == [duels[2].id, duels[0].id]


def test_a_result_shows_the_ratings_that_it_moved(clock, duel, ann, bo, visitor):
    path = f"{duel.path}ratings/"
    assert visitor.get(path) == {"pending": False, "players": {}}
    duel.give_up(bo)
    assert ann.get(path) == {"pending": True, "players": {}}
    run_jobs()
    moved = {"ann": {"before": 0, "after": 3.44, "change": 3.44}, "bo": {"before": 0, "after": -1.83, "change": -1.83}}
    assert ann.get(path) == visitor.get(path) == {"pending": False, "players": moved}


def test_private_matches_change_no_byte_of_what_others_see(beat, rule, ann, bo, outsider, organizer, visitor):
    def seen_by_others():
        return [raw(viewer, against="bo") for viewer in (visitor, bo, outsider, organizer)]

    beat(ann, bo)
    before = seen_by_others()
    private = hosted(organizer, ann, bo, public=False).to_deciding()
    private.post(ann, "concede")
    run_jobs()
    assert seen_by_others() == before
    assert (stats(ann)["results"]["losses"], stats(ann)["boards"]["played"]) == (1, 8)

    later = beat(ann, bo)
    before, moved = seen_by_others(), visitor.get(f"{later.path}ratings/")
    rule(organizer, private, "set_result", winner="ann")
    assert (seen_by_others(), visitor.get(f"{later.path}ratings/")) == (before, moved)
    assert ann.get(f"{later.path}ratings/")["players"]["ann"]["after"] == stats(ann)["rating"]


def test_a_private_match_moves_no_rating(beat, ann, bo, outsider, visitor):
    beat(bo, outsider, public=False)
    beat(outsider, ann, public=False)
    beat(ann, bo)
    assert stats(visitor)["latest"][0]["rating"] == {"before": 0, "after": 3.44, "change": 3.44}
    assert stats(ann)["rating"] == 3.44


def test_boards_change_nothing_until_their_tiles_are_awarded(clock, ann, bo, visitor):
    before = raw(visitor, against="bo"), raw(bo)
    duel = Duel.start(ann, bo)
    duel.solve(ann)
    run_jobs()
    assert (raw(visitor, against="bo"), raw(bo)) == before
    duel.post(bo, "concede")
    run_jobs()
    seen = stats(visitor)
    assert (seen["results"]["wins"], seen["boards"]["played"], seen["board_times"]["points"]) == (1, 0, [])


def test_a_profile_follows_every_ruling_on_a_result(clock, rule, ann, bo, organizer, visitor):
    empty, duel = raw(visitor, against="bo"), hosted(organizer, ann, bo).to_deciding()
    for winner, counts, rating in (("ann", (1, 0, 0), 3.44), ("bo", (0, 1, 0), -1.83), (None, (0, 0, 1), None)):
        rule(organizer, duel, "set_result", winner=winner)
        seen = stats(visitor, against="bo")
        expected = dict(zip(("played", "wins", "losses", "no_winner"), (1, *counts), strict=True))
        assert seen["results"] == seen["against"]["results"] == expected
        assert (seen["rating"], seen["boards"]["played"]) == (rating, 8)
    rule(organizer, duel, "replay")
    assert raw(visitor, against="bo") == empty


def test_counting_a_match_again_changes_nothing(beat, ann, bo, visitor):
    duel = beat(ann, bo)
    before = raw(visitor, against="bo")
    jobs.schedule("profiles.count_match", duel.id)
    run_jobs()
    assert raw(visitor, against="bo") == before


def test_bidding_practice_is_no_result(ann):
    practice(ann).post(ann, "concede")
    run_jobs()
    assert stats(ann)["results"]["played"] == 0


def test_an_upgrade_counts_the_matches_that_were_there(beat, ann, bo, visitor):
    beat(ann, bo)
    beat(bo, ann, public=False)
    beat(bo, ann)
    expected = raw(visitor, against="bo"), raw(ann)
    Result.objects.all().delete()
    Totals.objects.all().delete()
    import_module("profiles.migrations.0002_count_old_matches").plan_the_jobs(apps, None)
    run_jobs()
    assert (raw(visitor, against="bo"), raw(ann)) == expected


def test_a_series_goes_back_a_part_at_a_time(monkeypatch, beat, ann, bo, visitor):
    monkeypatch.setattr("profiles.presenters.series.POINTS", 2)
    played = [beat(ann, bo).id for _ in range(3)]
    latest = stats(visitor)["ratings"]
    earlier = stats(visitor, before=latest["earlier"])["ratings"]
    assert [point["match"] for point in earlier["points"] + latest["points"]] == played
    assert earlier["earlier"] is None


@pytest.mark.skipif(on_postgresql(), reason="PostgreSQL scans any table as small as a test's.")
def test_no_read_of_a_profile_scans_or_sorts_a_history(beat, ann, bo, visitor):
    beat(ann, bo)
    with CaptureQueriesContext(connection) as queries:
        for viewer in (ann, visitor):
            stats(viewer, against="bo")
    with connection.cursor() as cursor:
        reads = [query["sql"] for query in queries if "profiles_" in query["sql"] or "ratingstep" in query["sql"]]
        steps = [row[-1] for sql in reads for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()]
    assert [step for step in steps if "SCAN" in step or "B-TREE" in step] == []
    for index in ("step_by_player", "result_by_opponent", "result_with_boards"):
        assert any(index in step for step in steps)


def test_best_isinglass_scores_do_not_name_their_sessions(ann, visitor):
    Sitting.start(ann, level="novice").play_out()
    run_jobs()
    (best,) = ann.get("isinglass/best-scores/")["results"]
    assert stats(visitor)["isinglass"] == [{name: value for name, value in best.items() if name != "session"}]


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        ("nobody/stats/", (404, "not_found")),
        ("ann/stats/?against=nobody", (400, "unknown_player")),
        ("ann/stats/?against=Ann", (400, "invalid")),
        ("ann/stats/?before=soon", (400, "invalid")),
    ],
)
def test_what_cannot_be_shown_is_refused(ann, visitor, path, refusal):
    assert visitor.refused("GET", f"players/{path}") == refusal


def test_a_new_display_name_shows_everywhere_at_once(duel, ann, bo, visitor):
    revision = duel.view(bo)["revision"]
    assert ann.post("me/profile/", {"display_name": "  Ann   Lee "})["display_name"] == "Ann Lee"
    seen = duel.view(bo)
    assert (seen["players"][0]["display_name"], seen["revision"]) == ("Ann Lee", revision + 1)
    assert stats(visitor)["player"]["display_name"] == "Ann Lee"
    assert ann.refused("POST", "me/profile/", {"display_name": "a\u202eb"}) == (400, "invalid")
    assert ann.post("me/profile/", {"display_name": ""})["display_name"] == "ann"
    assert new_player("dee", is_guest=True).post("me/profile/", {"display_name": "Dee"})["guest"]
