"""`Bot.run`, with its threads."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import pytest

from examples import hap_bot
from hapwhite_client import ApiError, Bot, Client
from tests.support.callers import PASSWORD
from tests.support.servers import Server, wait_until


def signed_up(server, username, **options):
    client = Client(server.url, **options)
    client.sign_up(username, PASSWORD, bot=True)
    return client


@contextmanager
def running(client, solve=hap_bot.solve, **options):
    """Gives the ids of the matches that the bot finishes."""
    bot, finished = Bot(client, solve, hap_bot.bid), []
    with ThreadPoolExecutor() as pool:
        run = pool.submit(bot.run, lambda match: finished.append(match["id"]), **options)
        try:
            yield finished
        finally:
            bot.stop()
        run.result()


def test_matches_that_were_waiting_are_played_side_by_side(server):
    client, all_on_a_board = signed_up(server, "ann"), Barrier(3, timeout=20)
    started = [client.matches.create("house")["id"] for _ in range(3)]

    def solve(pieces):
        all_on_a_board.wait()
        return hap_bot.solve(pieces)

    with running(client, solve, threads=3) as finished:
        wait_until(lambda: sorted(finished) == started)


def test_an_exception_in_one_match_is_logged_and_the_others_go_on(server, caplog):
    client, faults = signed_up(server, "bo"), [ZeroDivisionError()]
    good, bad = (client.matches.create("house")["id"] for _ in range(2))

    def solve(pieces):
        if faults:
            raise faults.pop()
        return hap_bot.solve(pieces)

    with running(client, solve, threads=1) as finished:
        wait_until(lambda: good in finished)
    assert f"The bot failed in match {bad}" in caplog.text


def test_an_ended_token_ends_the_run(server):
    client = signed_up(server, "cy")
    client.matches.create("house")

    def sign_out(pieces):
        Client(server.url, client.token).sign_out()
        return []

    with pytest.raises(ApiError) as refusal:
        Bot(client, sign_out, hap_bot.bid).run()
    assert refusal.value.status == 401


def test_a_bot_outlasts_an_outage_longer_than_its_clients_patience(tmp_path, caplog):
    with Server(tmp_path) as server:
        client, faults = signed_up(server, "dee", patience=0), [server.kill]
        match_id = client.matches.create("house")["id"]

        def solve(pieces):
            if faults:
                faults.pop()()
            return hap_bot.solve(pieces)

        with running(client, solve) as finished:
            wait_until(lambda: "No answer to POST" in caplog.text)
            server.start()
            wait_until(lambda: finished == [match_id])
