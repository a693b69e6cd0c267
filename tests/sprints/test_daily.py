"""The clock stands at noon on 30 March 2030."""

from datetime import date

import pytest

from hapwhite.core import clock as server_clock
from hapwhite.core import days
from puzzles.models import BoardSet
from puzzles.rules.haste import QUICKEST_MOVE
from sprints.models import DailySeed, Sprint
from sprints.rules.streaks import streaks_on
from tests.puzzles.sitting import SESSIONS, Sitting, greedy
from tests.sprints.sprinter import Sprinter
from tests.support.callers import PASSWORD, Caller, new_player, undone_afterwards
from tests.support.jobs import run_jobs
from tests.support.routes import api_routes, fill

pytestmark = pytest.mark.usefixtures("clock", "tiny_boards")

DAY = "2030-03-30"
STARTS = {"hap-and-white": "sprints/", "isinglass": SESSIONS}
each_game = pytest.mark.parametrize("game", STARTS)


@pytest.fixture
def play(clock, monkeypatch):
    """Finishes the day's attempt at a game, the worse for each `slip`. `before_the_end` runs before the last board."""
    # A slip in Isinglass is a Randomize, whose outcome goes by the seed.
    monkeypatch.setattr("puzzles.services.board_sets.new_seed", lambda: "the seed of the day")

    def sprint(caller, slips, before_the_end):
        sprinter = Sprinter(caller, daily=True)
        sprinter.solve(range(1, 8), think=lambda _: clock.advance(seconds=1 + slips))
        before_the_end()
        return sprinter.solve([8])["id"]

    def session(caller, slips, before_the_end):
        sitting = Sitting.start(caller, daily=True)
        for _ in range(slips):
            sitting.play_board(lambda view: {"action": "randomize"} if view["board"]["area"] else greedy(view))
        while sitting.view["board"]["number"] < 5:
            sitting.play_board()
        clock.advance(seconds=1)
        before_the_end()
        sitting.play_out()
        run_jobs()
        return sitting.view["id"]

    def finish(game, caller, slips=0, before_the_end=lambda: None):
        return {"hap-and-white": sprint, "isinglass": session}[game](caller, slips, before_the_end)

    return finish


def leaders(game, **query):
    rows = Caller().get("leaderboards/daily/", game=game, **query)["results"]
    assert [row["rank"] for row in rows] == [*range(1, len(rows) + 1)]
    return [row["username"] for row in rows]


def own(caller, game, **query):
    return next(each for each in caller.get("daily/", **query)["games"] if each["game"] == game)


def until_midnight(clock, *, less_ms=0):
    left = days.last_moment(days.today()) - server_clock.now()
    clock.advance(seconds=left.total_seconds(), microseconds=1, milliseconds=-less_ms)


@each_game
def test_all_get_one_attempt_at_one_deal_until_midnight(clock, game, ann, bo):
    first, others = (caller.post(STARTS[game], {"daily": True}) for caller in (ann, bo))
    assert (first["daily"], first["seed_hash"]) == (DAY, others["seed_hash"])
    ann.post(f"{STARTS[game]}{first['id']}/abandon/")
    until_midnight(clock, less_ms=2)
    again = ann.post(STARTS[game], {"daily": True})
    assert (again["id"], again["phase"], again["seed"]) == (first["id"], "abandoned", None)
    clock.advance(milliseconds=3)
    tomorrows = ann.post(STARTS[game], {"daily": True})
    assert (tomorrows["daily"], tomorrows["seed_hash"] == first["seed_hash"]) == ("2030-03-31", False)


def test_the_daily_sprint_has_the_same_pieces_for_all(run, ann, bo):
    assert run(ann, daily=True).pieces == run(bo, daily=True).pieces


@each_game
def test_a_days_deal_follows_from_nothing_that_is_there_before_it(game, ann):
    hashes = set()
    for _ in range(2):
        with undone_afterwards():
            hashes.add(ann.post(STARTS[game], {"daily": True})["seed_hash"])
    assert len(hashes) == 2


@pytest.mark.parametrize(
    ("path", "terms"),
    [
        ("sprints/", {"seed": "mine"}),
        ("sprints/", {"train": 1}),
        (SESSIONS, {"seed": "x"}),
        (SESSIONS, {"level": "novice"}),
    ],
)
def test_the_daily_boards_cannot_be_chosen(ann, path, terms):
    answer = ann.send("POST", path, {"daily": True, **terms})
    assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, *terms)
    assert ann.get(path)["results"] == []


@each_game
def test_the_finished_are_ranked_with_bots_apart_and_guests_once_they_take_a_name(
    play, game, ann, bo, outsider, visitor
):
    guest, bot, dee = Caller(token=visitor.post("guests/")["token"]), new_player("bot", is_bot=True), new_player("dee")
    for caller, slips in (ann, 2), (dee, 1), (bo, 1), (guest, 0), (bot, 0):
        play(game, caller, slips)
    outsider.post(STARTS[game], {"daily": True})
    assert (leaders(game), leaders(game, date=DAY, bots="true")) == (["dee", "bo", "ann"], ["bot"])
    assert [own(caller, game)["rank"] for caller in (dee, bo, ann, bot, guest, outsider)] == [1, 2, 3, 1, None, None]
    second = visitor.get(visitor.get("leaderboards/daily/", game=game, limit=1)["next"])["results"]
    assert [(row["rank"], row["username"]) for row in second] == [(2, "bo")]

    guest.post("me/password/", {"username": "gus", "password": PASSWORD})
    assert leaders(game) == ["gus", "dee", "bo", "ann"]
    assert guest.post(STARTS[game], {"daily": True})["phase"] == "finished"


@each_game
@pytest.mark.parametrize(("less_ms", "late"), [(2, False), (-1, True)])
def test_an_attempt_that_ends_after_midnight_keeps_the_streak_but_has_no_rank(clock, play, game, ann, less_ms, late):
    play(game, ann, before_the_end=lambda: until_midnight(clock, less_ms=less_ms))
    clock.advance(hours=1)
    attempt = own(ann, game, date=DAY)
    assert (attempt["late"], "finished late" in attempt["share"], attempt["streak"]) == (late, late, 1)
    assert (leaders(game, date=DAY), leaders(game)) == ([] if late else ["ann"], [])
    assert (ann.get("me/sprint-history/")["best"] is None) == (late or game == "isinglass")


def test_no_route_gives_away_a_seed_a_best_line_or_anothers_play_until_midnight(clock, play, ann, bo, visitor):
    ids = {"sprint_id": play("hap-and-white", ann), "session_id": play("isinglass", ann)}
    sprint, session = f"sprints/{ids['sprint_id']}/", f"{SESSIONS}{ids['session_id']}/"
    seeds = [DailySeed.objects.get().seed, BoardSet.objects.get().seed]
    reads = [route.path for route in api_routes() if route.method == "GET" and route.operation.name != "get_schema"]
    paths = {fill(path, **ids, username="ann", number=1) for path in reads} - {None}
    paths.add("leaderboards/daily/?game=isinglass")

    def found(caller, *secrets):
        everything = b"".join(caller.send("GET", path).content for path in paths)
        return [secret for secret in secrets if secret.encode() in everything]

    until_midnight(clock, less_ms=2)
    assert found(ann, *seeds, '"best_known":[') == []
    assert seeds[0] not in ann.send("GET", "me/export/").text
    assert ann.refused("GET", f"{session}boards/1/replay/?line=best") == (403, "line_sealed")
    hidden = [*seeds, *ids.values(), '"best_known":[', '"pieces"', '"colors"', "PNG"]
    assert found(bo, *hidden) == found(visitor, *hidden) == []

    clock.advance(milliseconds=3)
    assert found(visitor, *hidden) == hidden
    assert visitor.get("leaderboards/daily/", date=DAY)["results"][0]["attempt"] == ids["sprint_id"]
    assert bo.refused("POST", f"{sprint}abandon/") == (403, "not_your_sprint")


def test_others_never_see_how_a_sprint_compares_with_its_players_best(clock, run, ann, bo):
    run(ann)
    sprint = run(ann, daily=True)
    clock.advance(days=1)
    seen = bo.get(sprint.path)
    assert (seen["review"]["against_best"], {board["tile"] for board in seen["boards"]}) == (None, {None})
    assert sprint.read()["review"]["against_best"]


def test_a_daily_score_is_no_best_score(play, ann):
    play("isinglass", ann)
    assert ann.get("leaderboards/isinglass/", level="intermediate")["results"] == []


def test_a_shared_result_has_marks_a_total_and_the_streak(clock, play, ann):
    play("hap-and-white", ann)
    clock.advance(days=1)
    assert [own(ann, game)["streak"] for game in STARTS] == [1, 0]
    sprint = Sprinter(ann, daily=True)
    haps = sprint.open(2)
    sprint.post("boards/2/gyul", {"haps": [call for call in ("123", "124") if call not in haps]})
    sprint.solve([1, *range(3, 9)], think=lambda _: clock.advance(milliseconds=1250))
    play("isinglass", ann, slips=1)
    assert [each["share"].splitlines() for each in ann.get("daily/")["games"]] == [
        ["Hap & White daily, 2030-03-31", "✅❌✅✅✅✅✅✅ 6:48.7, 2-day streak", "http://localhost/daily"],
        ["Isinglass daily, 2030-03-31", "❌✅✅✅✅ 16 points", "http://localhost/daily"],
    ]


@pytest.mark.parametrize(("today", "streaks"), [(3, (3, 3)), (4, (3, 3)), (5, (0, 3)), (6, (1, 3)), (8, (2, 3))])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streaks):
    assert streaks_on(date(2030, 1, today), [date(2030, 1, day) for day in (7, 1, 2, 3, 6)]) == streaks


@pytest.mark.parametrize("path", ["daily/", "leaderboards/daily/"])
def test_reading_any_day_deals_nothing_and_a_bad_day_is_refused(ann, path):
    for day in "0001-01-01", DAY, "2030-03-31", "9999-12-31":
        ann.get(path, date=day)
    assert (DailySeed.objects.count(), BoardSet.objects.count()) == (0, 0)
    for query in "date=2030-02-30", "date=today", "game=chess":
        assert ann.refused("GET", f"{path}?{query}")[0] == 400


def test_the_export_holds_each_sprint_as_its_player_sees_it(monkeypatch, run, ann, bo):
    monkeypatch.setattr("sprints.presenters.export._BATCH", 2)
    sprints = [run(ann), run(ann, daily=True), Sprinter(ann)]
    Sprinter(bo)
    assert ann.get("me/export/")["sprints"] == [sprint.read() for sprint in sprints]


def test_a_deleted_player_leaves_both_leaderboards_and_the_others_move_up(play, ann, bo):
    for game in STARTS:
        play(game, ann)
        play(game, bo, slips=1)
    Sprinter(ann).open(1)
    ann.post("me/delete/", {"password": PASSWORD})
    assert [leaders(game) for game in STARTS] == [["bo"], ["bo"]]
    assert [sprint.player for sprint in Sprint.objects.all()] == [bo.player]


@each_game
@pytest.mark.usefixtures("real_speed_limit")
@pytest.mark.parametrize("throttle", [True, False])
def test_play_that_is_faster_than_any_persons_is_ranked_with_the_bots(monkeypatch, settings, ann, game, throttle):
    settings.THROTTLE = throttle
    monkeypatch.setattr("puzzles.rules.haste.QUICKEST_MOVE", QUICKEST_MOVE)
    if game == "isinglass":
        Sitting.start(ann, daily=True).play_out()
        run_jobs()
    else:
        Sprinter(ann, daily=True).solve()
    assert (leaders(game, bots="true"), leaders(game)) == ((["ann"], []) if throttle else ([], ["ann"]))
    (own,) = (each for each in ann.get("daily/")["games"] if each["game"] == game)
    assert (own["too_fast"], own["rank"], own["streak"]) == (throttle, 1, 1)


@pytest.mark.usefixtures("real_speed_limit")
def test_a_champions_sprint_is_ranked_with_the_people(run, ann):
    assert run(ann, seconds=5, daily=True).view["too_fast"] is False
    assert leaders("hap-and-white") == ["ann"]


@each_game
def test_a_player_who_is_off_the_lists_takes_their_managed_players_along(play, ann, bo, game):
    for caller in (ann, new_player("dee", manager=ann.player), bo):
        play(game, caller)
    ann.player.off_lists = True
    ann.player.save()
    assert leaders(game) == ["bo"]
    assert [each["rank"] for each in ann.get("daily/")["games"]] == [None, None]
