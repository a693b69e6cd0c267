"""A match that has an organizer."""

from django.apps import apps

from tests.support.duel import Duel, seat

REASON = "As agreed with both players."


def every_row():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


class Hosted(Duel):
    @classmethod
    def by(cls, organizer, *players, against=None, **body):
        """`against` names a second player who has no caller, as the house has none."""
        names = [player.username for player in players] + [against] * bool(against)
        hosted = cls(organizer.post("matches/", {"players": names, **body})["id"], *players)
        hosted.organizer = organizer
        return hosted

    def rule(self, kind, **fields):
        return self.post(self.organizer, "rulings", {"kind": kind, "reason": REASON, **fields})

    def refuses(self, kind, *, by=None, **fields):
        return self.refused(by or self.organizer, "rulings", {"kind": kind, "reason": REASON, **fields})

    def review(self, player, reason="My connection dropped."):
        return self.post(player, "reviews", {"reason": reason})

    def watch(self):
        return self.organizer.get(f"{self.path}watch/")

    def log(self, caller):
        return caller.get(f"{self.path}rulings/")["results"]

    def board(self, player, number):
        return seat(self.view(player))["boards"][number - 1]

    def events(self, caller):
        return [event["type"] for event in caller.get(f"{self.path}events/")["results"]]

    def race(self, clock):
        """The first player takes 1 to 8 seconds a board and the second 11 to 18, so the first earns tiles 9 to 16."""
        for player, slower in zip(self.players, (0, 10), strict=False):
            self.solve(player, think=lambda number, slower=slower: clock.advance(seconds=number + slower))
        self.catch_up()
        return self

    def all_proceed(self):
        for player in self.players:
            self.post(player, "proceed")
        return self
