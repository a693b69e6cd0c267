from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import cast

from hapwhite_client._connection import API_PATH, WAIT_SECONDS, Routes, given, segment
from hapwhite_client.shapes import (
    FeedEvent,
    HandOdds,
    MatchAnalysis,
    MatchRecord,
    MatchSummary,
    MatchView,
    Organizers,
    PieceView,
    PlayerLink,
    Race,
)

# Three positions from 1 to 9, in any order: "126", 126 or (1, 2, 6).
Hap = str | int | Sequence[int]


class Matches(Routes):
    """Hap & White. Every move answers with the caller's view of the match."""

    def create(
        self,
        opponent: str | None,
        *,
        options: Mapping[str, object] | None = None,
        public: bool = True,
        rated: bool = True,
        seed: str | None = None,
        tiles: Iterable[int] | None = None,
    ) -> MatchView:
        """`opponent` is a username, "house", or None for anyone to accept.

        With 8 `tiles`, it is unrated bidding practice: the opponent has the other 8, and there are no boards.
        """
        hand = None if tiles is None else [*tiles]
        terms = given(options=options, public=public, rated=rated, seed=seed, tiles=hand)
        return cast(MatchView, self._api.post("matches/", {"opponent": opponent, **terms}))

    def quick(self, *, public: bool = True, rated: bool = True) -> MatchView:
        """Be paired with the waiting player nearest in rating. If nobody waits, go on to `wait_for_opponent`."""
        body = {"opponent": None, "quick": True, "public": public, "rated": rated}
        return cast(MatchView, self._api.post("matches/", body))

    def wait_for_opponent(self, match_id: str) -> MatchView:
        """Returns once the match has begun or is cancelled. Meanwhile it keeps a quick match's wait from lapsing."""
        match = self.get(match_id)
        while match["phase"] == "invited":
            self._api.poll(f"{match_path(match_id)}events/", match["last_event"], WAIT_SECONDS)
            match = self.get(match_id)
        return match

    def practice(
        self,
        tiles: Iterable[int],
        *,
        options: Mapping[str, object] | None = None,
        public: bool = True,
        seed: str | None = None,
    ) -> MatchView:
        """Bid against the house with these 8 tiles, and no boards. Add `{"house_skill": "perfect"}` for its best."""
        return self.create("house", tiles=tiles, options=options, public=public, seed=seed)

    def host(
        self,
        first: str,
        second: str,
        *,
        boards: Sequence[Sequence[PieceView]] | None = None,
        options: Mapping[str, object] | None = None,
        public: bool = True,
        rated: bool = True,
        seed: str | None = None,
    ) -> MatchView:
        """As an organizer, start a match between two players."""
        body = given(players=[first, second], boards=boards, options=options, public=public, rated=rated, seed=seed)
        return cast(MatchView, self._api.post("matches/", body))

    def get(self, match_id: str) -> MatchView:
        return cast(MatchView, self._api.get(match_path(match_id)))

    def list(
        self,
        *,
        player: str | None = None,
        phase: str | None = None,
        waiting_for: str | None = None,
        open: bool | None = None,  # noqa: A002 - the API's name for it
        tournament: str | None = None,
        over: bool | None = None,
        opponent: str | None = None,
        result: str | None = None,
        date: date | str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        ended_since: str | None = None,
        ended_before: str | None = None,
        house: bool | None = None,
        public: bool | None = None,
        rematch_of: str | None = None,
        one_each: bool | None = None,
        order: str | None = None,
    ) -> Iterator[MatchSummary]:
        """Newest first. `opponent` and `result` are those of `player`, or else of the caller."""
        past = given(opponent=opponent, result=result, date=date, since=since, until=until)
        return self._api.pages(
            "matches/",
            player=player,
            phase=phase,
            waiting_for=waiting_for,
            open=open,
            tournament=tournament,
            over=over,
            ended_since=ended_since,
            ended_before=ended_before,
            house=house,
            public=public,
            rematch_of=rematch_of,
            one_each=one_each,
            order=order,
            **past,
        )

    def under_way(self, *, house: bool | None = None) -> Iterator[MatchSummary]:
        """The public matches to watch, the latest to begin first. `house` picks or leaves out those against it."""
        return self._api.pages("matches-under-way/", house=house)

    def race(self, match_id: str) -> Race:
        """Both players' calls on each board, with their times, once the tiles are awarded."""
        return cast(Race, self._api.get(f"{match_path(match_id)}race/"))

    def events(self, match_id: str, after: int = 0, *, follow: bool = True) -> Iterator[FeedEvent]:
        return self._api.events(f"{match_path(match_id)}events/", after, follow=follow)

    def watch(self, match_id: str) -> MatchView:
        """As an organizer of the match: both players' clocks, live, and each board once both have called Gyul."""
        return cast(MatchView, self._api.get(f"{match_path(match_id)}watch/"))

    def call_off(self, match_id: str) -> MatchView:
        """Cancel a match that you started with `host`."""
        return cast(MatchView, self._api.post(f"{match_path(match_id)}call-off/"))

    def add_commentator(self, match_id: str, username: str) -> Sequence[str]:
        return list(self._api.post(f"{match_path(match_id)}commentators/", {"username": username})["commentators"])

    def remove_commentator(self, match_id: str, username: str) -> None:
        self._api.send("DELETE", f"{match_path(match_id)}commentators/{segment(username)}/")

    def add_organizer(self, match_id: str, username: str, *, invite: bool | None = None) -> Organizers:
        """A co-host for a match that you started with `host`. With `invite`, they need not be an organizer."""
        body = given(username=username, invite=invite)
        return cast(Organizers, self._api.post(f"{match_path(match_id)}organizers/", body))

    def remove_organizer(self, match_id: str, username: str) -> None:
        self._api.send("DELETE", f"{match_path(match_id)}organizers/{segment(username)}/")

    def make_links(
        self, match_id: str, *, username: str | None = None, revoke_others: bool | None = None
    ) -> Sequence[PlayerLink]:
        """For both players of a match that you started, or one. `link` is None for one who signs in by their own means.

        `revoke_others` ends their earlier links, and the tokens got through them.
        """
        body = given(username=username, revoke_others=revoke_others)
        return cast(Sequence[PlayerLink], self._api.post(f"{match_path(match_id)}links/", body)["results"])

    def record(self, match_id: str) -> MatchRecord:
        """A match that is over, whole. Saved as JSON, it is a file for `hapwhite verify`."""
        return cast(MatchRecord, self._api.get(f"{match_path(match_id)}record/"))

    def analysis(self, match_id: str) -> MatchAnalysis:
        """Every bid of a match that is over, judged against perfect play."""
        return cast(MatchAnalysis, self._api.get(f"{match_path(match_id)}analysis/"))

    def odds(self, tiles: Iterable[int]) -> HandOdds:
        """The chance that 8 tiles beat the other 8, if both players bid perfectly."""
        return cast(HandOdds, self._api.get("odds/", tiles=",".join(map(str, tiles))))

    def accept(self, match_id: str) -> MatchView:
        return self._move(match_id, "accept")

    def decline(self, match_id: str) -> MatchView:
        return self._move(match_id, "decline")

    def cancel(self, match_id: str) -> MatchView:
        return self._move(match_id, "cancel")

    def concede(self, match_id: str) -> MatchView:
        return self._move(match_id, "concede")

    def rematch(self, match_id: str) -> MatchView:
        """Offer to play an ended match again, or accept the opponent's offer. Returns the new match."""
        return self._move(match_id, "rematch")

    def open_board(self, match_id: str, number: int) -> MatchView:
        return self._move(match_id, f"boards/{number}/open")

    def call_haps(self, match_id: str, number: int, haps: Iterable[Hap]) -> MatchView:
        return self._move(match_id, f"boards/{number}/haps", {"haps": [*haps]})

    def gyul(self, match_id: str, number: int, haps: Iterable[Hap] = ()) -> MatchView:
        """Stop the board's clock. `haps` count as called just before."""
        return self._move(match_id, f"boards/{number}/gyul", {"haps": [*haps]})

    def ready(self, match_id: str) -> MatchView:
        """With the option `ready_seconds`, the boards open once both players have said so."""
        return self._move(match_id, "ready")

    def proceed(self, match_id: str) -> MatchView:
        return self._move(match_id, "proceed")

    def bid(self, match_id: str, round_number: int, bids: Mapping[int, int]) -> MatchView:
        """`bids` has the tile for each card."""
        listed = [{"card": card, "tile": tile} for card, tile in bids.items()]
        return self._move(match_id, "bids", {"round": round_number, "bids": listed})

    def picture(self, path: str, *, marks: bool = False, numbers: bool = False) -> bytes:
        """The PNG at a command's `image`. `marks` makes a board readable without its colors; `numbers` numbers it."""
        if not path.startswith(f"{API_PATH}matches/"):
            raise ValueError(f'"{path}" is not the path of a picture.')
        extras = {"marks": marks or None, "numbers": numbers or None} if "/boards/" in path else {}
        return self._api.download(path.removeprefix(API_PATH), **extras)

    def _move(self, match_id: str, name: str, body: Mapping[str, object] | None = None) -> MatchView:
        return cast(MatchView, self._api.post(f"{match_path(match_id)}{name}/", body))


def match_path(match_id: str) -> str:
    return f"matches/{segment(match_id)}/"
