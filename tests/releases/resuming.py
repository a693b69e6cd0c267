"""Goes on with a release's backup on a real server, as the players in it."""

import json
from io import StringIO

from django.core.management import call_command

from tests.puzzles.sitting import SESSIONS, Sitting
from tests.support.callers import Caller
from tests.support.duel import Duel, seat
from tests.support.servers import wait_until

# What the years since the backup change. To the server they were an outage, which it adds to every deadline.
MOVED_BY_TIME = {"server_time", "deadline", "closes_at", "starts_at", "check_in_opens_at", "revision", "last_event"}
# What the changelog says that 2.0 takes away, or works out anew.
CHANGED_BY_2_0 = {"warnings", "rated", "rating", "ratings", "leaderboards/hap-and-white/"}


def differences(then, now, place, spared):
    """An answer may have gained fields, and a feed events."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name in then.keys() - spared:
            yield from differences(then[name], now.get(name, "missing"), f"{place} {name}", spared)
    elif isinstance(then, list) and isinstance(now, list):
        if len(now) < len(then) or (len(now) > len(then) and not place.endswith("events/ results")):
            yield f"{place} had {len(then)} items, and has {len(now)}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from differences(*pair, f"{place} {index}", spared)
    elif then != now:
        yield f"{place} was {then!r}, and is {now!r}"


def after_the_outage(view):
    """A board that was open at the backup has been replaced since."""
    own = seat(view) if "players" in view and view.get("you") else view
    boards = own["boards"] if isinstance(own.get("boards"), list) else []
    for place, board in enumerate(boards):
        if board.get("state") == "open":
            boards[place] = {"number": board["number"], "state": "unopened", "calls": []}
            view.pop("actions", None)
            view.pop("replaced_boards", None)
    return view


def verifies(record):
    """`hapwhite verify`, without the second that a new process takes."""
    try:
        call_command("verify", str(record), stdout=StringIO(), stderr=StringIO())
    except SystemExit:
        return False
    return True


class Resumed:
    def __init__(self, release, server):
        self.release, self.server, self.games = release, server, release.read("games")
        self.players = {name: Caller(name, token, url=server.url) for name, token in self.games["tokens"].items()}
        for name, relay in self.games.get("managed", {}).items():
            self.players[name] = self.players[relay].acting_as(name)
        self.ann, self.bo, self.olga = (self.players[name] for name in ("ann", "bo", "olga"))

    def changes(self):
        """Where the server shows something other than the release did."""
        seen, is_1_x = self.release.read("seen"), str(self.release).startswith("1.")
        # A release is staged at the test client's address.
        texts = {path: self.ann.send("GET", path).text.replace(self.server.url, "http://localhost") for path in seen}
        now = {path: json.loads(text) for path, text in texts.items()}
        then = {path: after_the_outage(view) for path, view in seen.items()}
        yield from differences(then, now, "", MOVED_BY_TIME | (CHANGED_BY_2_0 if is_1_x else set()))
        for file in self.release.records:
            record = json.loads(file.read_bytes())
            # A record is written in the current version, and with the options that there are now.
            yield from differences(
                record, json.loads(self.record_of(record["id"])), file.name, {"version", "checksums"}
            )

    def record_of(self, match_id):
        return self.ann.send("GET", f"matches/{match_id}/record/").content

    def rated_results(self):
        rows = self.ann.get("leaderboards/hap-and-white/")["results"]
        return next(
            ({name: row[name] for name in ("wins", "losses")} for row in rows if row["username"] == "ann"), None
        )

    def jobs_undone(self):
        return [path for path, phase in self.games["due"].items() if self.bo.get(path)["phase"] != phase]

    def sign_in(self, **proof):
        token = self.server.visitor().post("tokens/", proof)["token"]
        username = Caller(token=token, url=self.server.url).get("me/")["username"]
        self.players[username] = Caller(username, token, url=self.server.url)
        return username

    def matches(self):
        lists = [player.get("matches/", player=name, limit=100)["results"] for name, player in self.players.items()]
        return {match["id"]: match for matches in lists for match in matches}

    def finish_matches(self):
        """Plays out every match that is not over. Returns how each ended."""
        for review in self.olga.get("reviews/")["results"]:
            self.olga.post(f"matches/{review['match']}/rulings/", {"kind": "dismiss", "reason": "It is quiet now."})
        unfinished = [match for match in self.matches().values() if match["phase"] not in ("finished", "cancelled")]
        return [self.finish_match(match)["result"]["reason"] for match in unfinished]

    def finish_match(self, match):
        names = [each["username"] for each in match["players"]]
        duel = Duel(match["id"], *(self.players[name] for name in names if name != "house"))
        if match["phase"] == "invited":
            duel.post(self.bo, "accept")
        duel.post_where_offered("ready")
        for player in duel.players:
            boards = [board for board in seat(duel.view(player))["boards"] if board["state"] != "closed"]
            duel.solve(player, [board["number"] for board in boards])
        duel.catch_up()
        duel.post_where_offered("proceed")
        return duel.bid_to_the_end()

    def finish_tournaments(self):
        """Returns their winners."""
        for path in self.games.get("not_started", []):
            self.olga.post(f"{path}start/")

        def play_a_round():
            assert set(self.finish_matches()) <= {"points"}
            winners = [self.olga.get(path)["winner"] for path in self.games["tournaments"]]
            return all(winners) and winners

        return wait_until(play_a_round, seconds=120)

    def finish_sessions(self):
        """Plays out every Isinglass session, and waits for the grades."""
        for player in (self.ann, self.bo):
            for session in player.get(SESSIONS, phase="playing")["results"]:
                Sitting(player, player.get(f"{SESSIONS}{session['id']}/")).play_out()
        wait_until(lambda: all(it["grade"] for who in (self.ann, self.bo) for it in who.get(SESSIONS)["results"]))

    def finish_sprints(self):
        """Returns the phase of each."""
        for sprint in self.ann.get("sprints/", phase="solving")["results"]:
            path = f"sprints/{sprint['id']}/"
            unjudged = [board["number"] for board in self.ann.get(path)["boards"] if board["state"] != "judged"]
            for number in unjudged:
                self.ann.post(f"{path}boards/{number}/open/")
                self.ann.post(f"{path}boards/{number}/gyul/")
        return [sprint["phase"] for sprint in self.ann.get("sprints/")["results"]]

    def finish_contest(self):
        """Returns its standings."""
        contest = self.games["contest"]
        self.bo.post(f"{contest}sessions/")
        self.finish_sessions()
        self.olga.post(f"{contest}close/")
        return self.olga.get(f"{contest}standings/")["results"]
