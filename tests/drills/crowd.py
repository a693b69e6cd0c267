"""Bots that play both games and a tournament, and keep a ledger of every move that was answered."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from typing import NamedTuple

import httpx

from examples import hap_bot, isinglass_bot
from hapwhite_client import Bot, Client, play_isinglass
from tests.support.callers import PASSWORD
from tests.support.cups import Cup
from tests.support.servers import wait_until

THINK_SECONDS = 0.1
ENTRANTS = 4


class Answered(NamedTuple):
    path: str
    body: dict
    answer: dict


class Ledger(httpx.HTTPTransport):
    def __init__(self):
        super().__init__()
        self.moves = []

    def handle_request(self, request):
        response = super().handle_request(request)
        if request.method == "POST" and response.is_success:
            self.moves.append(
                Answered(request.url.path, json.loads(request.content or "{}"), json.loads(response.read()))
            )
        return response


class Player(NamedTuple):
    username: str
    client: Client
    ledger: Ledger

    @classmethod
    def sign_up(cls, username, server):
        ledger = Ledger()
        client = Client(server.url, transport=ledger)
        client.sign_up(username, PASSWORD, bot=True)
        return cls(username, client, ledger)


def _solve_slowly(pieces):
    time.sleep(THINK_SECONDS)
    return hap_bot.solve(pieces)


class Crowd:
    def __init__(self, name, deployment, organizer):
        servers = cycle([deployment.web, deployment.other_web])
        self.players = [Player.sign_up(f"{name}-{number}", next(servers)) for number in range(ENTRANTS)]
        entrants = [player.username for player in self.players]
        self.cup = Cup.create(
            organizer, entrants, slug=name, url=organizer.url, pace="live", match_options={"ready_seconds": None}
        )
        self.sessions = {player: player.client.isinglass.create("novice") for player in self.players[:2]}

    def close(self):
        for player in self.players:
            player.client.close()

    def moves_made(self):
        return sum("/gyul/" in move.path for player in self.players for move in player.ledger.moves)

    @contextmanager
    def playing(self):
        """The body runs in the midst of play. Afterwards, this waits for every game to end."""
        bots = [Bot(player.client, _solve_slowly, hap_bot.bid) for player in self.players]
        self.players[0].client.matches.create(self.players[1].username)
        self.players[2].client.matches.create("house")
        self.cup.post("start")
        with ThreadPoolExecutor(2 * ENTRANTS) as pool:
            running = [pool.submit(bot.run) for bot in bots]
            dyeing = [
                pool.submit(play_isinglass, player.client, each, isinglass_bot.choose)
                for player, each in self.sessions.items()
            ]
            try:
                wait_until(lambda: self.moves_made() >= 12, every=0.01)
                yield
                for each in dyeing:
                    each.result(timeout=120)
                wait_until(self._all_over, seconds=120, every=0.5)
            finally:
                for bot in bots:
                    bot.stop()
        for each in running:
            each.result()

    def _all_over(self):
        phases = {
            match["phase"] for player in self.players for match in player.client.matches.list(player=player.username)
        }
        phases |= {player.client.isinglass.get(session["id"])["phase"] for player, session in self.sessions.items()}
        return phases == {"finished"} and self.cup.view()["phase"] == "finished"
