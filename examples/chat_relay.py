"""A chat relay whose channel is the terminal. It knows no rule of the game: it only passes messages along.

python examples/chat_relay.py http://127.0.0.1:8000 RELAY_USERNAME ann bo

Then type as either person, like `ann: ?board1`. To play alone, name the house as the second.
"""

import argparse
import getpass
import os
import sys
import tempfile
from pathlib import Path
from threading import Thread

from hapwhite_client import ApiError, Client

NEWS_FOR_THE_CHANNEL = ("tiles_awarded", "round_settled", "finished")


def pass_on(speaker: Client, name: str, match_id: str, text: str) -> None:
    try:
        answer = speaker.matches.command(match_id, text)
    except ApiError as refusal:
        print(f"[to {name}] {refusal.detail}", flush=True)
        return
    if answer["understood"]:
        picture = f"\n{saved(speaker.matches.picture(answer['image']))}" if answer["image"] else ""
        print(f"[to {name if answer['private'] else 'all'}] {answer['reply']}{picture}", flush=True)


def saved(picture: bytes) -> str:
    with tempfile.NamedTemporaryFile(prefix="hapwhite-", suffix=".png", delete=False) as file:
        file.write(picture)
    return Path(file.name).as_uri()


def announce(relay: Client, match_id: str) -> None:
    """The relay has no seat, so its own ?status holds no secret."""
    told = 0
    for event in relay.matches.events(match_id):
        if event["type"] in NEWS_FOR_THE_CHANNEL and event["id"] > told:
            told = relay.matches.get(match_id)["last_event"]
            pass_on(relay, "all", match_id, "?status")


def member(relay: Client, username: str, name: str) -> Client:
    if username not in (player["username"] for player in relay.players.list_managed()):
        relay.players.create_managed(username, display_name=name)
    return relay.acting_as(username)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("username", help="the relay's own; the password is asked for, or in HAPWHITE_PASSWORD")
    parser.add_argument("people", nargs=2)
    given = parser.parse_args()
    relay = Client(given.url)
    relay.sign_up(given.username, os.environ.get("HAPWHITE_PASSWORD") or getpass.getpass(), bot=True)
    people = {name: member(relay, f"{given.username}-{name}", name) for name in given.people if name != "house"}
    first, *second = people.values()
    match_id = first.matches.create(second[0].me()["username"] if second else "house")["id"]
    pass_on(relay, "all", match_id, "?status ?help")
    Thread(target=announce, args=[relay, match_id], daemon=True).start()
    for line in sys.stdin:
        name, _, text = line.partition(":")
        if name in people:
            pass_on(people[name], name, match_id, text)
        else:
            print(f"Begin each line with {' or '.join(f'{name}:' for name in people)}", flush=True)


if __name__ == "__main__":
    main()
