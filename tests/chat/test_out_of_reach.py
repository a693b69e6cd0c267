from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs


def report(duel, person, out_of_reach):
    return duel.post(person, "out-of-reach", {"out_of_reach": out_of_reach})["waiting"]


def is_held(duel, person):
    run_jobs()
    return duel.view(person)["held"] == ["out_of_reach"]


def test_the_deadline_waits_until_both_can_be_reached_and_loses_no_time(clock, hosted, dee, eli):
    before = hosted.view(dee)["deadline"]
    assert [report(hosted, person, True) for person in (dee, dee, eli)] == [True] * 3
    clock.advance(hours=20)
    assert (report(hosted, dee, False), is_held(hosted, dee)) == (False, True)
    report(hosted, eli, False)
    clock.advance(hours=47)
    assert (is_held(hosted, dee), hosted.view(dee)["phase"]) == (False, "solving")
    assert before < hosted.view(dee)["server_time"] < hosted.view(dee)["deadline"]


def test_it_waits_for_one_player_for_a_day_in_all(clock, hosted, dee):
    report(hosted, dee, True)
    clock.advance(hours=23)
    report(hosted, dee, False)
    report(hosted, dee, True)
    clock.advance(minutes=59)
    assert is_held(hosted, dee)
    clock.advance(minutes=2)
    assert not is_held(hosted, dee)
    report(hosted, dee, False)
    assert (report(hosted, dee, True), is_held(hosted, dee)) == (False, False)


def test_nobody_keeps_a_stranger_waiting(dee):
    stranger = new_player("stranger")
    duel = Duel(dee.post("matches/", {"opponent": "stranger"})["id"], dee, stranger)
    assert report(duel, dee, True) is False
    duel.post(stranger, "accept")
    assert [report(duel, person, True) for person in (dee, stranger)] == [False, False]
    assert duel.view(dee)["held"] == []
