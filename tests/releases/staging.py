"""Plays games up to every stage, in this process, and backs them up. No job runs here unless it is told to."""

from datetime import UTC, datetime, timedelta
from io import StringIO

import time_machine
from django.core.management import call_command

from tests.conftest import FrozenClock
from tests.puzzles.sitting import SESSIONS, Sitting
from tests.sprints.sprinter import Sprinter
from tests.support.callers import PASSWORD, Caller
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tests.support.practice import play_out, practice

# So that from its first day, a backup is opened years after its last heartbeat, with every deadline long past.
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
# A sign-in link lasts a month, so the one that is kept for later is made then.
FAR_AHEAD = datetime(2200, 1, 1, tzinfo=UTC)
CONTEST = "isinglass/contests/glass/"
MANAGED = "chat-1"


def back_up_games_in_play(release):
    run("migrate")
    with time_machine.travel(LONG_AGO, tick=False) as traveller:
        stage = Stage(FrozenClock(traveller))
        yesterday = stage.daily_boards()
        over = stage.finished_matches()
        in_play = stage.other_matches()
        played_alone = [*yesterday, *stage.sessions(), *stage.sprints()]
        cups = stage.tournaments()
        link = lasting_link(cups[0], "max-müller")
        scheduled = stage.scheduled_tournament()
        stage.contest()
        stage.relayed_match()
        hosted = [*stage.season(cups), *stage.tournament_in_chat()]
        run_jobs()
        seen = stage.seen([*over.values(), *in_play], [*cups, scheduled], [*played_alone, *hosted])
        due = stage.jobs_left_due()
        for name, duel in over.items():
            (release.folder / f"record-{name}.json").write_bytes(stage.ann.send("GET", f"{duel.path}record/").content)
        stage.clock.wake()  # The backup of a running server names its web process.
        run("backup", release.backup)
    release.write(
        "games",
        {
            "tokens": {each.username: each.token for each in stage.cast},
            "password": PASSWORD,
            "unused_link": link,
            "managed": {MANAGED: "relay"},
            "tournaments": [cup.path for cup in (*cups, scheduled)],
            "not_started": [scheduled.path],
            "contest": CONTEST,
            "due": due,
        },
    )
    release.write("seen", seen, indent=None)


def run(*arguments):
    call_command(*arguments, stdout=StringIO())


def sign_up(username):
    return Caller(username, Caller().post("players/", {"username": username, "password": PASSWORD})["token"])


def lasting_link(cup, username):
    with time_machine.travel(FAR_AHEAD, tick=False):
        return cup.post(f"entrants/{username}/link")["link"]


class Stage:
    def __init__(self, clock):
        self.clock = clock
        clock.advance()
        self.cast = [sign_up(name) for name in ("ann", "bo", "결", "olga", "relay")]
        self.ann, self.bo, self.gyeol, self.olga, self.relay = self.cast
        run("organizer", "olga")

    def think(self, board):
        self.clock.advance(milliseconds=1001 * board)

    def duel(self, **body):
        return Duel.start(self.ann, self.bo, **body)

    def invitation(self, opponent):
        return Duel(self.ann.post("matches/", {"opponent": opponent})["id"], self.ann)

    def hosted(self):
        return Duel(self.olga.post("matches/", {"players": ["ann", "bo"]})["id"], self.ann, self.bo)

    def solved(self, duel):
        for player in duel.players:
            duel.solve(player, think=self.think)
        return duel

    def bidding(self, duel):
        self.solved(duel).catch_up()
        for player in duel.players:
            duel.post(player, "proceed")
        return duel

    def finished_matches(self):
        points, house = self.bidding(self.duel(options={"rounds": [4, 4]})), self.bidding(self.invitation("house"))
        points.bid_to_the_end()
        house.bid_to_the_end()
        conceded = Duel.start(self.ann, self.gyeol)
        conceded.open(self.ann, 1)
        conceded.post(self.ann, "boards/1/gyul", {"haps": ["123", "124"]})
        conceded.post(self.gyeol, "concede")
        ruled = self.solved(self.hosted())
        ruled.post(self.bo, "reviews", {"reason": "My connection dropped."})
        for ruling in (
            {"kind": "set_time", "player": "bo", "board": 2, "elapsed_ms": 500},
            {"kind": "set_result", "winner": "bo"},
        ):
            ruled.post(self.olga, "rulings", {**ruling, "reason": "A power cut."})
        forfeited = self.duel(options={"solve_seconds": 60})
        forfeited.solve(self.ann, think=self.think)
        missed = self.duel(options={"ready_seconds": 60})
        missed.post(self.ann, "ready")
        perfect = practice(self.ann, house_skill="perfect")
        play_out(perfect)
        self.clock.advance(minutes=2)
        run_jobs()
        return {
            "points": points,
            "house": house,
            "concession": conceded,
            "ruling": ruled,
            "forfeit": forfeited,
            "no-show": missed,
            "practice": perfect,
        }

    def other_matches(self):
        declined = self.invitation("bo")
        declined.post(self.bo, "decline")
        solving = self.duel(public=False)
        solving.solve(self.ann, [1, 2], think=self.think)
        solving.open(self.ann, 3)
        solving.post(self.ann, "boards/3/haps", {"haps": ["123"]})
        deciding = self.solved(self.duel())
        deciding.catch_up()
        deciding.post(self.bo, "proceed")
        bidding = self.bidding(self.duel())
        for player in (self.ann, self.bo, self.ann):
            bidding.bid(player)
        house = self.invitation("house")
        house.solve(self.ann, [1], think=self.think)
        reviewed = self.hosted()
        reviewed.post(self.ann, "reviews", {"reason": "The hall is too loud."})
        half_ready = self.duel(options={"ready_seconds": 600})
        half_ready.post(self.bo, "ready")
        perfect = practice(self.ann, house_skill="perfect")
        run_jobs()
        perfect.bid(self.ann)
        self.cast += (strangers := [sign_up("dee"), sign_up("eve")])
        quick = [player.post("matches/", {"opponent": None, "quick": True}) for player in strangers]
        assert [match["phase"] for match in quick] == ["invited", "solving"]
        return [declined, self.invitation("bo"), solving, deciding, bidding, house, reviewed, half_ready, perfect]

    def relayed_match(self):
        self.relay.post("me/managed-players/", {"username": MANAGED, "display_name": "Kim"})
        kim = self.relay.acting_as(MANAGED)
        for text in ("?challenge house", "?board1"):
            kim.post("commands/", {"text": text, "channel": "hall"})

    def tournament_in_chat(self):
        run("relay", "relay")
        host = self.relay.acting_as(MANAGED)
        for text in ("?terms live", "?season new Autumn", "?new swiss open Friday", "?join"):
            host.post("commands/", {"text": text, "channel": "hall", "moderator": True})
        return ["tournaments/friday/", "tournaments/friday/entrants/", "seasons/autumn/"]

    def season(self, cups):
        """One of its events is over."""
        self.olga.post("seasons/", {"slug": "winter", "name": "Winter", "points": [5, 3, 1]})
        opener = Cup.start(self.olga, [self.ann, self.bo], slug="opener", season="winter")
        opener.lose("bo")
        cups[0].post("settings", {"season": "winter"})
        return ["seasons/winter/", "seasons/winter/standings/"]

    def sessions(self):
        finished, playing = Sitting.start(self.ann), Sitting.start(self.ann, level="expert", tiling="triangle")
        finished.play_out()
        playing.play_board()
        run_jobs()
        self.ann.post(f"{finished.path}share/")
        Sitting(self.bo, self.bo.post(f"{finished.path}retry/")).play_board()
        studied = [f"{finished.path}{part}" for part in ("", "boards/1/replay/", "boards/1/analysis/", "share/")]
        return [*studied, playing.path, f"{playing.path}boards/2/"]

    def sprints(self):
        finished, solving = Sprinter(self.ann), Sprinter(self.ann, train=3)
        finished.solve(think=self.think)
        solving.solve([1], think=self.think)
        solving.open(2)
        return [finished.path, solving.path]

    def daily_boards(self):
        """Both are played, and their day ends."""
        sprint, session = Sprinter(self.ann, daily=True), Sitting(self.ann, self.ann.post(SESSIONS, {"daily": True}))
        sprint.solve(think=self.think)
        session.play_out()
        self.clock.advance(days=1)
        ranks = (f"leaderboards/daily/?game={game}&date={LONG_AGO.date()}" for game in ("hap-and-white", "isinglass"))
        return [sprint.path, session.path, *ranks]

    def tournaments(self):
        """One of each format: in the midst of its first round, at its start, in its second, and in a series."""
        three = [self.ann, self.bo, self.gyeol]
        swiss = Cup.start(self.olga, [*three, "Max Müller"], slug="swiss", format="swiss")
        swiss.lose("결")
        bracket = Cup.start(self.olga, three, slug="bracket", format="single_elimination")
        league = Cup.start(self.olga, three, slug="league", format="round_robin")
        league.play_round()
        double = Cup.start(self.olga, three, slug="double", format="double_elimination", best_of=3, release="rolling")
        double.lose("결")
        return [swiss, bracket, league, double]

    def scheduled_tournament(self):
        """Check-in is open, and someone on the waiting list has come in place of someone who has not."""
        settings = {"starts_at": (datetime.now(UTC) + timedelta(hours=1)).isoformat(), "check_in_minutes": 90}
        cup = Cup.create(self.olga, [self.ann, self.gyeol, self.bo], slug="evening", max_entrants=2, **settings)
        for player in (self.ann, self.bo):
            cup.post("check-in", by=player)
        return cup

    def contest(self):
        closes_at = LONG_AGO.replace(day=8).isoformat()
        self.olga.post("isinglass/contests/", {"slug": "glass", "name": "Glass", "closes_at": closes_at})
        self.olga.post(f"{CONTEST}roster/", {"rows": ["ann", "bo"]})
        Sitting(self.ann, self.ann.post(f"{CONTEST}sessions/")).play_board()

    def seen(self, duels, cups, others):
        """What ann is shown of everything that no due job will change."""
        competitions = [*(cup.path for cup in cups), CONTEST]
        paths = [
            *(f"{duel.path}{part}" for duel in duels for part in ("", "events/")),
            *(f"{path}{part}" for path in competitions for part in ("", "entrants/", "standings/", "events/")),
            *others,
            "players/ann/stats/",
            "leaderboards/hap-and-white/",
            "isinglass/best-scores/",
        ]
        return {path: self.ann.get(path) for path in paths}

    def jobs_left_due(self):
        """Returns what waits for a job: a match for its tiles, and a session for its grade."""
        ranking, grading = self.solved(self.duel()), Sitting.start(self.bo)
        assert (ranking.view(self.bo)["phase"], grading.play_out()["phase"]) == ("ranking", "grading")
        return {ranking.path: "deciding", grading.path: "finished"}
