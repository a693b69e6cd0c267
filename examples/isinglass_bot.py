"""An Isinglass bot that plays one session greedily: the dye that claims the most cells, unless it sets off a brown.

python examples/isinglass_bot.py http://127.0.0.1:8000 USERNAME [LEVEL]
"""

import argparse
import getpass
import os

from hapwhite_client import Client
from hapwhite_client.shapes import DyeChoice, SessionView


def worth(choice: DyeChoice) -> int:
    return -1 if "brown" in choice["sets_off"] else len(choice["gains"])


def play(client: Client, session: SessionView) -> SessionView:
    while board := session["board"]:
        if board["start"] is None:
            session = client.isinglass.move(session["id"], "start", cell=board["starts"][0])
        else:
            session = client.isinglass.move(session["id"], "dye", cell=max(board["choices"], key=worth)["cell"])
    return session


def graded(client: Client, session_id: str) -> SessionView:
    """A job grades the session a moment after its last move, and the feed says when."""
    next(event for event in client.events() if event["type"] == "graded" and event["data"]["session"] == session_id)
    return client.isinglass.get(session_id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("username", help="made if it is new; the password is asked for, or in HAPWHITE_PASSWORD")
    parser.add_argument("level", nargs="?", default="novice", choices=["novice", "intermediate", "expert"])
    given = parser.parse_args()
    with Client(given.url) as client:
        client.sign_up(given.username, os.environ.get("HAPWHITE_PASSWORD") or getpass.getpass(), bot=True)
        session = graded(client, play(client, client.isinglass.create(given.level))["id"])
    for board in session["boards"]:
        print(f"Board {board['number']}: {board['outcome']}, turns left: {board['turns_left']}")
    print(f"Score {session['score']}: {session['grade']}")


if __name__ == "__main__":
    main()
