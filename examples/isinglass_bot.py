"""An Isinglass bot that plays one session greedily: the dye that claims the most cells, unless it sets off a brown.

python examples/isinglass_bot.py http://127.0.0.1:8000 USERNAME [LEVEL] [--measure [SESSIONS]]
"""

import argparse
import getpass
import os
from collections.abc import Callable

from hapwhite_client import Client, measure_dyes, play_isinglass
from hapwhite_client.shapes import DyeChoice, PuzzlePosition, SessionView


def worth(choice: DyeChoice) -> int:
    return -1 if "brown" in choice["sets_off"] else len(choice["gains"])


def choose(board: PuzzlePosition, neighbors: list[list[int]]) -> dict[str, object]:
    if board["start"] is None:
        return {"action": "start", "cell": board["starts"][0]}
    return {"action": "dye", "cell": max(board["choices"], key=worth)["cell"]}


def graded(client: Client, session_id: str) -> SessionView:
    """A job grades the session a moment after its last move, and the feed says when."""
    next(event for event in client.events() if event["type"] == "graded" and event["data"]["session"] == session_id)
    return client.isinglass.get(session_id)


def report(session: SessionView) -> None:
    for board in session["boards"]:
        print(f"Board {board['number']}: {board['outcome']}, turns left: {board['turns_left']}")
    print(f"Score {session['score']}: {session['grade']}")


def main(choose: Callable[[PuzzlePosition, list[list[int]]], dict[str, object]]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("username", help="made if it is new; the password is asked for, or in HAPWHITE_PASSWORD")
    parser.add_argument("level", nargs="?", default="novice", choices=["novice", "intermediate", "expert"])
    parser.add_argument("--measure", nargs="?", type=int, const=10, metavar="SESSIONS", help="tell how well it plays")
    given = parser.parse_args()
    with Client(given.url) as client:
        client.sign_up(given.username, os.environ.get("HAPWHITE_PASSWORD") or getpass.getpass(), bot=True)
        if given.measure is not None:
            print(measure_dyes(client, choose, given.level, sessions=given.measure))
        else:
            report(graded(client, play_isinglass(client, client.isinglass.create(given.level), choose)["id"]))


if __name__ == "__main__":
    main(choose)
