import json
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command

from tests.chat.community import say
from tests.support.callers import Caller
from tests.support.duel import Duel, seat
from tests.support.jobs import run_jobs


def stamp(seconds):
    """The chat service's clock is years away from the server's, which must not matter."""
    return (datetime(2001, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)).isoformat()


def show(duel, person, seconds=0):
    return duel.post(person, "boards/1/shown", {"at": stamp(seconds)})


def elapsed(duel, person):
    return seat(duel.view(person))["boards"][0]["elapsed_ms"]


@pytest.fixture
def play(clock):
    """Board 1, in 30 s by the server."""

    def play(duel, person, *, sent=20, shown=(0,)):
        duel.open(person, 1)
        for seconds in shown:
            show(duel, person, seconds)
        clock.advance(seconds=30)
        say(person, "gyul", sent_at=None if sent is None else stamp(sent))
        return elapsed(duel, person)

    return play


@pytest.mark.parametrize(
    ("shown", "sent", "expected"),
    [
        ((0,), 20.0049, 20_004),
        ((0,), 45, 30_000),
        ((0,), -5, 0),
        ((0, 15), 20, 20_000),
        ((), 20, 30_000),
        ((0,), None, 30_000),
    ],
)
def test_a_board_is_timed_by_both_stamps_within_the_servers_measure(hosted, dee, play, shown, sent, expected):
    assert play(hosted, dee, shown=shown, sent=sent) == expected


def test_stamps_count_against_the_house_and_for_an_organizer(community, dee, eli, bo, play):
    assert play(Duel(dee.post("matches/", {"opponent": "house"})["id"]), dee) == 20_000
    community.relay.player.is_organizer = True
    community.relay.player.save()
    assert play(Duel(community.relay.post("matches/", {"players": ["id-eli", "bo"]})["id"]), eli) == 20_000


def test_stamps_are_ignored_elsewhere(community, dee, eli, ann, bo, visitor, play):
    outside = Duel.start(dee, bo)
    assert (play(outside, dee), play(outside, bo), show(outside, dee)["counted"]) == (30_000, 30_000, False)
    link = community.relay.post("me/managed-players/id-eli/link/")["url"]
    for person in (ann, Caller("id-eli", visitor.post("tokens/", {"link": link})["token"])):
        assert play(Duel(person.post("matches/", {"opponent": "house"})["id"]), person) == 30_000


def test_a_late_stamp_puts_the_time_right_and_the_verdict_is_told_again(community, hosted, dee, play):
    play(hosted, dee, shown=())
    run_jobs()
    assert show(hosted, dee) == show(hosted, dee) == {"counted": True, "elapsed_ms": 20_000}
    assert [text[:13] for _, text in community.posts()] == ["Board 1: 30 s", "Board 1: 20 s"]
    say(dee, "gyul", sent_at=stamp(1))
    assert elapsed(hosted, dee) == 20_000


@pytest.mark.parametrize("since", ["tiles", "ruling", "end"])
def test_a_stamp_is_too_late_once_something_rests_on_the_time(community, hosted, dee, eli, play, since):
    play(hosted, dee, shown=())
    if since == "tiles":
        hosted.solve(dee, range(2, 9))
        hosted.solve(eli)
        run_jobs()
    elif since == "ruling":
        correction = {"kind": "set_time", "player": "id-dee", "board": 1, "penalty_ms": 1, "reason": "why not"}
        hosted.post(community.relay, "rulings", correction)
    else:
        say(eli, "?concede")
    assert show(hosted, dee) == {"counted": False, "elapsed_ms": 30_000}


def test_bad_stamps(hosted, dee):
    assert hosted.refused(dee, "boards/1/shown", {"at": stamp(0)}) == (409, "board_not_open")
    for bad in ("2030-01-01T00:00:00", 5, "soon", "0001-01-01T00:00:00+10:00"):
        assert hosted.refused(dee, "boards/1/shown", {"at": bad})[0] == 400


def test_the_record_shows_both_measures_and_is_verified_by_them(hosted, dee, play, tmp_path, capsys):
    play(hosted, dee)
    say(dee, "?concede")
    record, file = dee.get(f"{hosted.path}record/"), tmp_path / "record.json"
    gyul = next(entry for entry in record["log"] if entry["type"] == "gyul")
    assert (record["version"], gyul["elapsed_ms"], gyul["server_elapsed_ms"]) == (2, 20_000, 30_000)
    file.write_text(json.dumps(record))
    call_command("verify", str(file))
    gyul["shown_at"] = "2001-01-01T00:00:01.000Z"
    file.write_text(json.dumps(record))
    with pytest.raises(SystemExit):
        call_command("verify", str(file))
    assert "the chat's stamps give 19000" in capsys.readouterr().out


def test_a_picture_that_waited_wins_no_time_for_someone_who_also_has_a_browser(
    clock, community, hosted, dee, eli, visitor
):
    visitor.post("tokens/", {"link": community.relay.post("me/managed-players/id-dee/link/")["url"]})
    for person in (dee, eli):
        say(person, "?board1")
    clock.advance(hours=1)
    late = [hosted.post(person, "boards/1/shown", {"at": "2030-03-30T13:00:00Z"})["counted"] for person in (dee, eli)]
    assert late == [False, True]
