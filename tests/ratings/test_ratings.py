import random
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openskill.models import PlackettLuce

from hapwhite.core.models import Job
from matches.models import Rating, RatingStep
from matches.services import rating
from matches.services.rating import steps
from tests.rulings.hosted import Hosted
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

LEADERBOARD = "leaderboards/hap-and-white/"


def beat(winner, loser, **body):
    duel = Duel.start(winner, loser, **body)
    duel.give_up(loser)
    return duel


def figures():
    return {each.player.username: (each.mu, each.sigma) for each in Rating.objects.select_related("player")}


def by_openskill(results):
    model, skills = PlackettLuce(), {}
    for names in results:
        teams = model.rate([[skills.get(name, model.rating())] for name in names])
        skills |= {name: team[0] for name, team in zip(names, teams, strict=True)}
    return {name: (skill.mu, skill.sigma) for name, skill in skills.items()}


def rerate(monkeypatch):
    monkeypatch.setattr("matches.management.commands.rerate.migrate", lambda: None)
    call_command("rerate", stdout=(printed := StringIO()))
    return printed.getvalue()


@pytest.fixture
def short_batches(monkeypatch):
    monkeypatch.setattr(steps, "BATCH", 2)
    monkeypatch.setattr(rating, "BATCH", 3)
    monkeypatch.setattr(rating, "BATCHES_IN_JOB", 2)


@pytest.fixture
def season(clock, short_batches, organizer, ann, bo, outsider):
    """Twelve matches not yet rated, some ending in the same millisecond, each with its winner and loser."""
    chance, played = random.Random(5), []
    players = [ann, bo, outsider, new_player("di")]
    for _ in range(12):
        winner, loser = chance.sample(players, 2)
        hosted = Hosted.by(organizer, winner, loser)
        hosted.open(winner, 1)
        ended = hosted.give_up(loser)["server_time"]
        played.append((ended, hosted.id, hosted, (winner.username, loser.username)))
        clock.advance(minutes=chance.choice([0, 1]))
    return {hosted: names for _, _, hosted, names in sorted(played)}


def test_a_job_rates_a_finished_match(ann, bo, visitor):
    beat(ann, bo)
    assert visitor.get(LEADERBOARD) == {"results": [], "next": None}
    run_jobs()
    columns = ("rank", "username", "display_name", "rating", "played", "wins", "losses")
    assert [tuple(row[name] for name in columns) for row in visitor.get(LEADERBOARD)["results"]] == [
        (1, "ann", "ann", 3.44, 1, 1, 0),
        (2, "bo", "bo", -1.83, 1, 0, 1),
    ]


def test_jobs_may_run_twice_and_in_any_order(season):
    for hosted in random.Random(1).sample([*season] * 2, 24):
        rating.rate(match_id=hosted.id)
    run_jobs()
    assert figures() == by_openskill(season.values())


def test_corrections_and_replays_reach_every_later_rating(season):
    run_jobs()
    first, second, third, *_ = season
    first.rule("set_result", winner=season[first][1])
    second.rule("set_result", winner=None)
    third.rule("replay")
    run_jobs()
    standing = [season[first][::-1], *list(season.values())[3:]]
    assert figures() == by_openskill(standing)


def test_a_player_whose_only_result_is_taken_away_leaves_the_leaderboard(clock, organizer, ann, bo):
    hosted = Hosted.by(organizer, ann, bo)
    hosted.open(ann, 1)
    for ruling, results in (({"kind": "set_result", "winner": "bo"}, [("bo", "ann")]), ({"kind": "replay"}, [])):
        hosted.rule(**ruling)
        run_jobs()
        assert figures() == by_openskill(results)


def test_rerate_rebuilds_the_same_figures_from_the_matches(season, visitor, organizer, monkeypatch):
    run_jobs()
    before = visitor.get(LEADERBOARD)
    RatingStep.objects.filter(match=next(iter(season)).id).delete()
    RatingStep.objects.update(figures={"mu": 1})
    Rating.objects.update(rating=99, wins=0)
    Rating.objects.filter(player__username="ann").update(player=organizer.player)
    assert rerate(monkeypatch) == "Ratings rebuilt. Players: 4. Rated matches: 12.\n"
    assert visitor.get(LEADERBOARD) == before


def test_a_rerate_that_is_stopped_is_finished_by_the_job(season, clock):
    Job.objects.all().delete()
    next(rating.rerate())
    clock.advance(seconds=10)
    run_jobs()
    assert len(figures()) > 0
    assert not RatingStep.objects.filter(figures__isnull=True).exists()


def test_the_usual_case_touches_no_earlier_match(season, clock, ann, bo):
    def cost():
        clock.advance(minutes=1)
        match_id = beat(ann, bo).id
        with CaptureQueriesContext(connection) as queries:
            rating.rate(match_id=match_id)
        assert not Job.objects.filter(task=rating.CATCH_UP).exists()
        return len(queries)

    cost()
    with_one = cost()
    run_jobs()
    assert cost() == with_one


def test_what_is_unrated(clock, ann, bo):
    beat(ann, new_player("guest-1", is_guest=True))
    beat(ann, bo, rated=False)
    beat(ann, bo, seed="chosen")
    assert beat(ann, bo, public=False).view(ann)["rated"] is False
    assert Duel.start(ann, bo).post(bo, "concede")["rated"] is False
    Duel(ann.post("matches/", {"opponent": "house"})["id"]).post(ann, "concede")
    no_show, _both_absent = Duel.start(ann, bo), Duel.start(ann, bo)
    no_show.solve(ann)
    clock.advance(hours=49)
    run_jobs()
    assert (no_show.view(ann)["result"]["winner"], figures()) == ("ann", {})


def test_a_no_show_is_unrated_when_a_ruling_saves_the_wait(organizer, ann, bo):
    hosted = Hosted.by(organizer, ann, bo)
    hosted.open(ann, 1)
    hosted.rule("set_result", winner="ann")
    run_jobs()
    assert figures() == {}


def test_an_organizer_cannot_force_a_rated_match_with_themselves(organizer, ann):
    assert Hosted.by(organizer, organizer, ann).view(ann)["rated"] is False


def test_walking_away_from_a_match_counts(clock, duel, ann, bo):
    duel.solve(ann)
    duel.open(bo, 1)
    clock.advance(hours=49)
    run_jobs()
    assert figures() == by_openskill([("ann", "bo")])


def test_equal_ratings_rank_by_who_was_first_across_pages(clock, visitor):
    players = [new_player(f"p{number}") for number in range(8)]
    for winner, minutes in ((6, 1), (2, 0), (4, 1), (0, 0)):
        beat(players[winner], players[winner + 1])
        clock.advance(minutes=minutes)
    run_jobs()
    rows, address = [], f"{LEADERBOARD}?limit=3"
    while address:
        page = visitor.get(address)
        rows, address = rows + page["results"], page["next"]
    assert [(row["rank"], int(row["username"][1])) for row in rows] == list(enumerate([6, 2, 4, 0, 7, 3, 5, 1], 1))


def test_a_ruling_on_the_winner_settles_whether_the_loser_played(organizer, ann, bo):
    hosted = Hosted.by(organizer, ann, bo)
    hosted.open(ann, 1)
    for winner, rated in (("bo", True), ("ann", False), ("bo", True)):
        hosted.rule("set_result", winner=winner)
        run_jobs()
        assert (hosted.view(ann)["rated"], bool(figures())) == (rated, rated)


def test_provisional_ratings_rank_below_the_rest_across_pages(clock, ann, bo, outsider, visitor):
    star = new_player("star")
    for winner, loser in ((star, ann), (star, ann), (bo, ann), (outsider, ann)):
        beat(winner, loser)
        clock.advance(minutes=1)
    run_jobs()
    first = visitor.get(LEADERBOARD, limit=1)
    rows = first["results"] + visitor.get(first["next"])["results"]
    assert [(row["rank"], row["username"], row["provisional"]) for row in rows[:2]] == [
        (1, "ann", False),
        (2, "star", True),
    ]
    assert rows[0]["rating"] < rows[1]["rating"]


def test_bots_are_listed_apart_and_no_name_becomes_a_formula(ann, visitor):
    beat(ann, new_player("robot", is_bot=True, display_name="=1+1"))
    run_jobs()
    assert [row["username"] for row in visitor.get(LEADERBOARD)["results"]] == ["ann"]
    assert visitor.send("GET", f"{LEADERBOARD}?bots=true&format=csv").content.decode().splitlines() == [
        "\ufeffrank,username,display_name,rating,mu,sigma,played,wins,losses,provisional",
        '1,"robot","\'=1+1",-1.83,22.3646,8.0659,1,0,1,"true"',
    ]
