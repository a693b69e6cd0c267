"""Plays Hap & White through the API, knowing only what a player is shown."""

from itertools import combinations

from tests.support.jobs import run_jobs
from tests.support.servers import wait_until


def haps_in(pieces):
    """Worked out apart from the server's rules, so that each checks the other."""
    return [
        "".join(str(index + 1) for index in three)
        for three in combinations(range(9), 3)
        if all(len({pieces[index][trait] for index in three}) != 2 for trait in ("shape", "color", "background"))
    ]


def seat(view, username=None):
    return next(player for player in view["players"] if player["username"] == (username or view["you"]))


def highest_bids(view):
    return [
        {"card": card, "tile": tile} for card, tile in zip(view["round"]["cards"], seat(view)["tiles"], strict=False)
    ]


class Duel:
    """`catch_up` stands in for the server's jobs, or waits for a real server's."""

    def __init__(self, match_id, *players, catch_up=None):
        self.id, self.players, self.catch_up = match_id, players, catch_up or self._let_jobs_run
        self.path = f"matches/{match_id}/"

    @classmethod
    def start(cls, inviter, invitee, *, catch_up=None, **body):
        match_id = inviter.post("matches/", {"opponent": invitee.username, **body})["id"]
        invitee.post(f"matches/{match_id}/accept/")
        return cls(match_id, inviter, invitee, catch_up=catch_up)

    def _let_jobs_run(self):
        if self.players[0].url:
            wait_until(lambda: self.view(self.players[0])["phase"] != "ranking")
        else:
            run_jobs()

    def view(self, caller):
        return caller.get(self.path)

    def post(self, caller, move, body=None, **options):
        return caller.post(f"{self.path}{move}/", body, **options)

    def post_where_offered(self, move):
        for player in self.players:
            if move in self.view(player)["actions"]:
                self.post(player, move)

    def refused(self, caller, move, body=None, **options):
        return caller.refused("POST", f"{self.path}{move}/", body, **options)

    def open(self, caller, number):
        """Returns the board's true haps."""
        return haps_in(seat(self.post(caller, f"boards/{number}/open"))["boards"][number - 1]["pieces"])

    def solve(self, caller, numbers=range(1, 9), *, think=lambda number: None):
        for number in numbers:
            haps = self.open(caller, number)
            think(number)
            self.post(caller, f"boards/{number}/gyul", {"haps": haps})

    def give_up(self, caller):
        """Concedes after opening a board, without which the result would be unrated."""
        self.open(caller, 1)
        return self.post(caller, "concede")

    def to_deciding(self):
        for player in self.players:
            self.solve(player)
        self.catch_up()
        return self

    def to_bidding(self):
        self.to_deciding()
        for player in self.players:
            self.post(player, "proceed")
        return self

    def bid(self, caller, choose=highest_bids):
        view = self.view(caller)
        return self.post(caller, "bids", {"round": view["round"]["number"], "bids": choose(view)})

    def bid_to_the_end(self, choose=highest_bids):
        """Returns the first player's last view."""
        while (view := self.view(self.players[0]))["phase"] == "bidding":
            self.bid(next(player for player in self.players if player.username in view["waiting_for"]), choose)
        self.catch_up()
        return view
