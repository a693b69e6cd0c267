"""A chat relay whose channel is the terminal. It knows no rule of the game: it only passes messages along.

python examples/chat_relay.py http://127.0.0.1:8000 RELAY_USERNAME

Then type as anyone, like `ann: ?challenge @bo` or `ann: ?challenge house`, and then `ann: ?help`.
"""

import argparse
import getpass
import os
import re
import sys
import tempfile
from pathlib import Path
from threading import Thread

from hapwhite_client import ApiError, Client


class Relay:
    def __init__(self, client: Client) -> None:
        self.client, self.me = client, client.me()["username"]
        self.known = {player["username"] for player in client.players.list_managed()}

    def pass_on(self, name: str, text: str) -> None:
        mentions = [self.username_of(other) for other in re.findall(r"@(\w+)", text)]
        writer = self.username_of(name)
        answer = self.client.acting_as(writer).chat.send(text, mentions=mentions, channel="terminal", moderator=True)
        if answer["reply"] and not answer["announced"]:
            self.post(writer, answer["reply"], answer["image"], private=answer["private"])

    def announce(self, after: int) -> None:
        for event in self.client.chat.events(after):
            if event["text"] and not event["repeat"]:
                self.post(event["player"] or "", event["text"], event["image"], private=event["private"])

    def post(self, username: str, text: str, image: str | None, *, private: bool) -> None:
        picture = f"\n{saved(self.client.acting_as(username).chat.picture(image))}" if image else ""
        reader = username.removeprefix(f"{self.me}-") if private else "all"
        print(f"[to {reader}] {text}{picture}\n", end="", flush=True)

    def username_of(self, name: str) -> str:
        username = f"{self.me}-{name.lower()}"
        if username not in self.known:
            self.client.players.create_managed(username, display_name=name)
            self.known.add(username)
        return username


def saved(picture: bytes) -> str:
    with tempfile.NamedTemporaryFile(prefix="hapwhite-", suffix=".png", delete=False) as file:
        file.write(picture)
    return Path(file.name).as_uri()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("username", help="the relay's own; the password is asked for, or in HAPWHITE_PASSWORD")
    parser.add_argument("people", nargs="*", help="to begin with a match: a name, and another name or house")
    given = parser.parse_args()
    if len(given.people) not in (0, 2):
        parser.error("name two people, or none")
    client = Client(given.url)
    client.sign_up(given.username, os.environ.get("HAPWHITE_PASSWORD") or getpass.getpass(), bot=True)
    relay = Relay(client)
    # A real relay stores the id of the last event that it posted. This one passes over all that came before it.
    latest = max((event["id"] for event in client.chat.events(follow=False)), default=0)
    Thread(target=relay.announce, args=[latest], daemon=True).start()
    if given.people:
        first, second = given.people
        relay.pass_on(first, "?challenge house" if second == "house" else f"?challenge @{second}")
    for line in sys.stdin:
        name, colon, text = line.partition(":")
        if not colon:
            print("Begin each line with a name, like ann:", flush=True)
            continue
        try:
            relay.pass_on(name, text)
        except ApiError as refusal:
            print(refusal.detail, flush=True)


if __name__ == "__main__":
    main()
