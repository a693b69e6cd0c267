"""Runs a tournament through the API."""

from tests.support.callers import Caller


def names(count):
    """Usernames that sort as they are seeded: p01 is the strongest."""
    return [f"p{number:02}" for number in range(1, count + 1)]


class Cup:
    """Against a real server, pass its `url`, and poll for what its jobs do."""

    def __init__(self, organizer, slug="winter", *, url=None):
        self.organizer, self.slug, self.url = organizer, slug, url
        self.path = f"tournaments/{slug}/"
        self.callers = {}

    @classmethod
    def create(cls, organizer, entrants=(), *, slug="winter", url=None, **settings):
        """`entrants` is a number of new accounts, or a list of usernames and callers, the best seed first."""
        organizer.post("tournaments/", {"slug": slug, "name": "Winter Cup", "format": "single_elimination", **settings})
        cup = cls(organizer, slug, url=url)
        entrants = names(entrants) if isinstance(entrants, int) else entrants
        cup.callers = {each.username: each for each in entrants if isinstance(each, Caller)}
        if entrants:
            cup.post("roster", {"rows": [{"username": getattr(each, "username", each)} for each in entrants]})
        return cup

    @classmethod
    def start(cls, organizer, entrants, **settings):
        cup = cls.create(organizer, entrants, **settings)
        cup.post("start")
        return cup

    def post(self, action, body=None, *, by=None, **options):
        return (by or self.organizer).post(f"{self.path}{action}/", body, **options)

    def refused(self, action, body=None, *, by=None, **options):
        return (by or self.organizer).refused("POST", f"{self.path}{action}/", body, **options)

    def view(self, by=None):
        return (by or self.organizer).get(self.path)

    def rows(self, table):
        return self.organizer.get(f"{self.path}{table}/")["results"]

    def pairings(self, number=None):
        """Of that round, or else the last."""
        return self.view()["rounds"][number - 1 if number else -1]["pairings"]

    def seating(self, number=None):
        return [pairing["players"] for pairing in self.pairings(number)]

    def match_of(self, username, number=None):
        return next(pairing["match"] for pairing in self.pairings(number) if username in pairing["players"])

    def caller(self, username):
        """Signs in with the link that the organizer hands out."""
        if username not in self.callers:
            answer = self.organizer.send("POST", f"{self.path}entrants/{username}/link/")
            # An earlier tournament on the same server may have had them signed in.
            made = (
                answer.json() if answer.is_success else self.post(f"entrants/{username}/link", {"revoke_others": True})
            )
            token = Caller(url=self.url).post("tokens/", {"link": made["link"]})["token"]
            self.callers[username] = Caller(username, token, url=self.url)
        return self.callers[username]

    def lose(self, *usernames):
        """Each concedes their match of the last round."""
        matches = {username: pairing["match"] for pairing in self.pairings() for username in pairing["players"]}
        for username in usernames:
            self.caller(username).post(f"matches/{matches[username]}/concede/")
        if not self.url:
            from tests.support.jobs import run_jobs  # Only here is Django sure to be set up.

            run_jobs()

    def play_round(self, choose_loser=max):
        """By default the better seed wins."""
        self.lose(*(choose_loser(pairing["players"]) for pairing in self.pairings() if not pairing["decided"]))
