"""A Hap & White bot. It plays one match against an opponent, or with none named, accepts invitations until Ctrl-C.

python examples/hap_bot.py http://127.0.0.1:8000 USERNAME [OPPONENT] [--measure [MATCHES]]
"""

import argparse
import getpass
import os
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations

from hapwhite_client import Bot, Client, Table, measure_bids
from hapwhite_client.shapes import MatchView, PieceView


def solve(pieces: list[PieceView]) -> Iterator[tuple[int, ...]]:
    for positions in combinations(range(1, 10), 3):
        three = [pieces[position - 1] for position in positions]
        traits = [(piece["shape"], piece["color"], piece["background"]) for piece in three]
        if all(len(set(trait)) != 2 for trait in zip(*traits, strict=True)):
            yield positions


def bid(table: Table) -> dict[int, int]:
    """The best tiles for the best cards, with some chance in it so that the opponent cannot go one better."""
    wanted = sorted(table.cards + table.later_cards, key=lambda card: card + random.uniform(-2, 2), reverse=True)
    plan = dict(zip(wanted, table.hand, strict=True))
    return {card: plan[card] for card in table.cards}


def report(match: MatchView) -> None:
    score = ", ".join(f"{seat['username']} {seat['points']}" for seat in match["players"])
    print(match["id"], match["phase"], score, match["result"], flush=True)


def main(bid: Callable[[Table], dict[int, int]]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("username", help="made if it is new; the password is asked for, or in HAPWHITE_PASSWORD")
    parser.add_argument("opponent", nargs="?", help='a username, "house" or "perfect house"')
    parser.add_argument("--measure", nargs="?", type=int, const=100, metavar="MATCHES", help="tell how well it bids")
    given = parser.parse_args()
    with Client(given.url) as client, suppress(KeyboardInterrupt):
        client.sign_up(given.username, os.environ.get("HAPWHITE_PASSWORD") or getpass.getpass(), bot=True)
        bot = Bot(client, solve, bid)
        if given.measure is not None:
            print(measure_bids(client, bid, given.opponent or "perfect house", matches=given.measure))
        elif given.opponent == "perfect house":
            report(bot.play(client.matches.create("house", options={"house_skill": "perfect"})["id"]))
        elif given.opponent:
            report(bot.play(client.matches.create(given.opponent)["id"]))
        else:
            print(f"{given.username} is waiting for invitations.", flush=True)
            bot.run(report)


if __name__ == "__main__":
    main(bid)
