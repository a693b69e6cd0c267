import pytest

from matches.rules.haps import haps_on
from matches.rules.too_fast import Attempt, is_too_fast
from tests.rulings.hosted import Hosted
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

pytestmark = pytest.mark.usefixtures("real_speed_limit")

TWELVE_HAPS, NO_HAPS = tuple(range(9)), (0, 1, 3, 4, 9, 10, 14, 17, 23)
WARNING = "played faster than any person can"


def solved(layout, elapsed_ms):
    return Attempt(layout, haps_on(layout), elapsed_ms)


def rated_players(caller, bots=False):
    run_jobs()
    return [row["username"] for row in caller.get("leaderboards/hap-and-white/", bots=bots)["results"]]


@pytest.mark.parametrize(
    ("attempts", "too_fast"),
    [
        ([solved(TWELVE_HAPS, 4799)] * 2, True),
        ([solved(TWELVE_HAPS, 4800)] * 8, False),
        ([solved(TWELVE_HAPS, 5), solved(TWELVE_HAPS, 60_000)], False),
        ([Attempt(NO_HAPS, [], 0)] * 8, False),
        ([Attempt(TWELVE_HAPS, [], 0)] * 8, False),
    ],
)
def test_the_line_spares_luck_and_blind_gyuls(attempts, too_fast):
    assert haps_on(NO_HAPS) == ()
    assert is_too_fast(attempts) is too_fast


def test_a_script_unrates_its_match_and_the_organizer_is_told_with_the_tiles(clock, organizer, ann, bo, admin_as):
    hosted, desk = Hosted.by(organizer, ann, bo), admin_as(organizer)
    page = f"/admin/matches/match/{hosted.id}/change/"
    hosted.solve(ann)
    run_jobs()
    assert (hosted.view(bo)["rated"], WARNING in desk.get(page).text) == (True, False)
    hosted.solve(bo, think=lambda _: clock.advance(seconds=5))
    run_jobs()
    view = hosted.post(bo, "concede")
    assert (view["rated"], [each["too_fast"] for each in view["players"]]) == (False, [True, False])
    assert (rated_players(bo), f"ann {WARNING}" in desk.get(page).text) == ([], True)
    hosted.rule("replay")
    assert hosted.view(bo)["rated"]


def test_a_match_that_ends_before_its_tiles_is_judged_too(clock, duel, ann, bo):
    duel.solve(ann)
    duel.give_up(bo)
    assert rated_players(bo) == []


def test_a_corrected_time_makes_nobody_too_fast(clock, organizer, ann, bo):
    hosted = Hosted.by(organizer, ann, bo)
    hosted.solve(ann, think=lambda _: clock.advance(seconds=5))
    for number in range(1, 9):
        hosted.rule("set_time", player="ann", board=number, elapsed_ms=0)
    assert hosted.give_up(bo)["rated"]


def test_declared_bots_stay_rated(clock, db):
    duel = Duel.start(new_player("one", is_bot=True), loser := new_player("two", is_bot=True)).to_deciding()
    duel.post(loser, "concede")
    assert rated_players(loser, bots=True) == ["one", "two"]


def test_an_operator_can_lift_the_line(clock, settings, duel, bo):
    settings.THROTTLE = False
    duel.to_deciding().post(bo, "concede")
    assert rated_players(bo) == ["ann", "bo"]
