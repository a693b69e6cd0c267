"""A relay and its people, through the API."""

from tests.support.callers import new_player
from tests.support.duel import Duel


class Community:
    def __init__(self, name="hapbot", **traits):
        self.relay, self.read = new_player(name, **traits), 0

    def person(self, name):
        self.relay.post("me/managed-players/", {"username": f"id-{name.lower()}", "display_name": name})
        return self.relay.acting_as(f"id-{name.lower()}")

    def duel(self, first, second, **fields):
        challenged = say(first, "?challenge <@2>", mentions=[second.username], **fields)["match"]["id"]
        say(second, "?accept", match=challenged)
        return Duel(challenged, first, second)

    def news(self):
        """The events since the last call."""
        events = self.relay.get("me/managed-players/events/", after=self.read)["results"]
        self.read += len(events)
        return events

    def posts(self):
        """What a relay would post of them, as (place, text)."""
        return [
            (event["player"] if event["private"] else "match" if event["match"] else event["channel"], event["text"])
            for event in self.news()
            if event["text"] and not event["repeat"]
        ]


def say(person, text, **fields):
    """The answer, refused or not, with its error's `code`."""
    answer = person.send("POST", "commands/", {"text": text, "channel": "lobby", **fields}).json()
    return {**answer, "code": answer["errors"][0]["code"] if "errors" in answer else None}


def tell(person, text, *mentioned, **fields):
    """In the channel, where each {} is a mention of one of `mentioned`."""
    typed = text.format(*(f"<@{place}>" for place in range(10, 10 + len(mentioned))))
    return say(person, typed, **{"public": True, "mentions": [each.username for each in mentioned], **fields})


class Moderator:
    def __init__(self, person, channel="lobby"):
        self.person, self.username, self.channel = person, person.username, channel

    def __call__(self, text, *mentioned, **fields):
        return tell(self.person, text, *mentioned, **{"moderator": True, "channel": self.channel, **fields})

    def confirm(self, preview):
        assert preview["code"] is None, preview["reply"]
        return self(preview["buttons"][0]["text"], pressed=True)

    def match(self, first, second, terms=""):
        return Duel(self("?match {} {} " + terms, first, second)["match"]["id"], first, second)
