"""The bot is killed, or loses Discord or the server, at the worst moments."""

import json
import sqlite3
from contextlib import closing

import pytest
from discord.utils import time_snowflake, utcnow

from tests.discord.community import PRIVATE_THREAD, PUBLIC_THREAD
from tests.discord.playing import Seat, against_the_house
from tests.discord.simulation import as_json
from tests.support.servers import wait_until


@pytest.fixture
def kill_at(simulation, bot):
    """Kills the bot at such a request, and starts it again after Discord has forgotten its nonces."""

    def kill_at(pattern, provoke, *, after):
        def kill():
            bot.kill()
            return as_json({}, 502)

        simulation.trap(pattern, kill, after=after)
        provoke()
        wait_until(lambda: bot.process.poll() is not None)
        simulation.nonces.clear()

    return kill_at


def test_killed_while_it_makes_threads_it_makes_each_once(community, channel, relay, bot, kill_at, amber):
    kill_at("POST .*/threads .*in private", lambda: amber.type(channel, "?challenge house"), after=True)
    bot.start()

    seat = Seat.take(amber, channel, relay)
    seat.hears("board1")
    community.hears(channel, "may begin.*<#")
    assert [len(community.threads(channel, kind)) for kind in (PUBLIC_THREAD, PRIVATE_THREAD)] == [1, 1]
    assert len(list(seat.client.matches.list(player=amber.username))) == 1


@pytest.mark.parametrize("was_posted", [False, True])
def test_killed_at_a_picture_it_is_posted_once_and_starts_the_clock(channel, relay, bot, kill_at, amber, was_posted):
    seat = against_the_house(amber, channel, relay)
    kill_at("POST .*Board 1 is open", lambda: seat.type("?board1"), after=was_posted)
    gyul = seat.type("gyul") if was_posted else None
    bot.start()
    seat.hears("Board 1 is open")
    gyul = gyul or seat.type("gyul")

    seat.hears("Board 1: Gyul at")
    (picture,) = seat.heard("Board 1 is open")
    assert seat.own()["boards"][0]["elapsed_ms"] == (gyul.id >> 22) - (picture.id >> 22)


def test_it_reads_what_it_missed_in_order_and_as_first_written(community, channel, relay, bot, kill_at, amber, teal):
    seat = against_the_house(amber, channel, relay)
    seat.type("?board1")
    seat.hears("Board 1 is open")
    kill_at("POST .*123", lambda: seat.type("123"), after=False)
    edited, deleted = seat.type("brb"), seat.type("789")
    community.do(community.backend.edit_message, seat.private.id, edited.id, {"content": "147"})
    community.do(community.backend.delete_message, seat.private.id, deleted.id)
    seat.type("456")
    for _ in range(120):
        teal.type(seat.public, "go on!")
    seat.type("gyul")
    amber.type(seat.public, "?concede")
    teal.type(channel, "?rules")
    seat.private.thread_metadata.archived = True
    bot.start()

    community.hears(seat.public, "The house wins")
    community.hears(channel, "a duel in two parts")
    board = seat.own()["boards"][0]
    assert (board["calls"], board["elapsed_ms"] is None) == (["123", "456"], False)
    assert len(seat.heard("was edited")) == len(seat.heard("Board 1 is open")) == 1
    assert len(community.posts(channel, "may begin.*<#")) == 1


def test_killed_at_an_announcement_it_is_made_once_and_old_menus_work(community, channel, relay, bot, kill_at, amber):
    seat = against_the_house(amber, channel, relay)
    kill_at("POST .*The tiles are awarded", seat.rush, after=True)
    bot.start()
    amber.press(community.hears(seat.public, "The tiles are awarded"), "Proceed")
    menu = amber.choose(amber.press(seat.hears("Round 1: you have"), "Pick your bid"), 0)
    bot.kill()
    bot.start()
    amber.press(amber.choose(menu, 0), "Bid")

    community.hears(seat.public, r"Card \d goes to")
    assert len(community.posts(seat.public, "The tiles are awarded")) == 1
    assert len(seat.heard("The verdict is on its way")) == 8


def test_after_a_lost_session_what_was_missed_goes_first(channel, relay, simulation, amber):
    seat = against_the_house(amber, channel, relay)

    def type_during_the_catching_up():
        simulation.backend.create_message(seat.private.id, amber.id, "gyul")

    simulation.trap(f"GET /channels/{channel.id}/messages", type_during_the_catching_up)
    simulation.end_the_session()
    seat.type("?board1")
    seat.type("123")

    seat.hears("Board 1: Gyul at")
    assert seat.own()["boards"][0]["calls"] == ["123"]


def test_it_outlasts_discords_faults_and_the_servers_absence(channel, relay, simulation, server, amber):
    seat = against_the_house(amber, channel, relay)
    limited = as_json({"retry_after": 0.2, "global": False}, 429, Via="1.1 google")
    simulation.trap("POST .*Board 1 is open", lambda: limited)
    simulation.trap("POST .*Board 1 is open", lambda: as_json({}, 502), after=True)
    simulation.trap("POST .*Board 1: Gyul", lambda: as_json({}, 503), after=True)
    server.kill()
    for text in ("?board1", "123", "gyul", "?status"):
        seat.type(text)
    server.start()

    seat.hears("Waiting for")
    assert len(seat.heard("Board 1 is open")) == len(seat.heard("Board 1: Gyul at.*\nType .*ready.$")) == 1
    assert seat.own()["boards"][0]["calls"] == ["123"]


def test_with_its_file_lost_it_finds_its_threads_and_repeats_nothing(community, channel, relay, bot, amber):
    seat = against_the_house(amber, channel, relay)
    community.hears(channel, "may begin.*<#")
    bot.kill()
    for file in bot.log.parent.glob("*.sqlite3*"):
        file.unlink()
    bot.start()
    seat.client.matches.open_board(seat.match_id, 1)
    seat.client.matches.gyul(seat.match_id, 1)
    seat.hears("Board 1: ")
    seat.type("?board2")

    seat.hears("Board 2 is open")
    assert len(community.threads(channel, PRIVATE_THREAD)) == len(community.posts(seat.public, "may begin")) == 1


@pytest.mark.parametrize("who_is_down", ["the bot", "Discord"])
def test_while_it_is_away_deadlines_wait_and_what_was_typed_counts(channel, relay, bot, simulation, amber, who_is_down):
    seat = against_the_house(amber, channel, relay)
    if who_is_down == "the bot":
        bot.kill()
    else:
        simulation.is_down = True
        simulation.end_the_session()
    wait_until(lambda: seat.view()["held"] == ["relay_away"], seconds=60)
    seat.type("?board1")
    simulation.is_down = False
    if who_is_down == "the bot":
        bot.start()

    seat.hears("Board 1 is open")
    wait_until(lambda: seat.view()["held"] == [], seconds=60)


def test_the_file_of_release_1_1_opens_with_its_waiting_work(community, channel, bot, amber):
    bot.kill()
    (path,) = bot.log.parent.glob("*.sqlite3")
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        for table in ("inboxes", "direct_seats", "undelivered", "long_presses"):
            file.execute(f"DROP TABLE {table}")
        said = {"id": time_snowflake(utcnow()), "writer": {"id": amber.id, "name": "Amber"}, "text": "?rules"}
        said |= {"mentions": [], "here": channel.id, "channel": channel.id, "match": None, "at_home": False}
        said |= {"public": True, "moderator": False, "edited": False}
        file.execute("INSERT INTO work VALUES ('messages', ?, ?, ?, 0)", (said["id"], amber.id, json.dumps(said)))
    bot.start()
    community.hears(channel, "a duel in two parts")
