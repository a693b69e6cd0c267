"""Written by client/write_async.py. Change the plain client, and run `make generated`."""

# ruff: noqa: A002
from __future__ import annotations

import builtins
import json
import os
import time
import uuid
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, cast
from urllib.parse import parse_qsl

import httpx

from hapwhite_client import (
    _chat,
    _client,
    _connection,
    _entries,
    _isinglass,
    _matches,
    _players,
    _retries,
    _seasons,
    _training,
)
from hapwhite_client._async_event import AsyncEvent
from hapwhite_client._connection import API_PATH, WAIT_SECONDS, given, segment
from hapwhite_client._errors import ApiError, Unreachable, error_of
from hapwhite_client._matches import Hap, match_path

if TYPE_CHECKING:
    from hapwhite_client.shapes import (
        Account,
        AccountExport,
        BoardAnalysis,
        BracketView,
        BrowserLink,
        ChatAnswer,
        CommandView,
        ContestStandingsRow,
        ContestSummary,
        ContestView,
        Daily,
        DailyLeader,
        EntrantView,
        FeedEvent,
        HandOdds,
        Health,
        Holder,
        LinkPreview,
        MatchAnalysis,
        MatchRatings,
        MatchRecord,
        MatchSummary,
        MatchView,
        Me,
        NamedPairing,
        NewWebhook,
        NoticeChannels,
        Organizers,
        OwnBestScore,
        PieceView,
        PlayerLink,
        PlayerStats,
        Profile,
        PushDevice,
        PuzzleBoard,
        Race,
        RatingRow,
        Reach,
        RelayEvent,
        Replay,
        ReviewView,
        RosterReport,
        RulingOutcome,
        RulingView,
        ScoreLeader,
        SeasonStandingsRow,
        SeasonSummary,
        SeasonView,
        SessionSummary,
        SessionView,
        SharedSession,
        Shown,
        SignedIn,
        SprintHead,
        SprintHistory,
        SprintView,
        StandingsRow,
        TokenSummary,
        TournamentOverview,
        TournamentSummary,
        TournamentView,
        Webhook,
    )


async def send_until_answered(
    http: httpx.AsyncClient, request: httpx.Request, patience: float, closed: AsyncEvent
) -> httpx.Response:
    give_up_at = None
    failure: Exception
    for failures, pause in enumerate(_retries._pauses()):
        try:
            answer = await http.send(request)
        except _retries._NO_ANSWER as error:
            failure, throttled = (error, False)
        else:
            if answer.is_success or (failures and _retries._was_deleted_by_the_lost_try(answer)):
                return answer
            failure, throttled = (error_of(answer), answer.status_code == 429)
            if not _retries._is_worth_another_try(answer):
                raise failure
            pause += _retries._retry_after(answer)
        give_up_at = give_up_at or time.monotonic() + patience
        if failures == _retries.QUIET_FAILURES or throttled:
            _retries.log.warning("%s %s: %s. Trying again.", request.method, request.url, _retries._cause(failure))
        if time.monotonic() + pause > give_up_at or await closed.wait(pause):
            break
    if throttled:
        raise failure
    raise Unreachable(f"No answer to {request.method} {request.url}: {_retries._cause(failure)}") from failure


@dataclass
class AsyncConnection:
    http: httpx.AsyncClient
    timeout: float
    patience: float
    token: str | None = field(repr=False)
    acting_as: str | None = None
    closed: AsyncEvent = field(default_factory=AsyncEvent)

    async def get(self, path: str, /, **query: object) -> Any:
        return _connection._json(await self.send("GET", path, params=_connection.given(**query)))

    async def post(self, path: str, body: Mapping[str, object] | None = None, *, key: str | None = None) -> Any:
        return _connection._json(await self.send("POST", path, json=body, key=key))

    async def delete(self, path: str) -> None:
        await self.send("DELETE", path)

    async def upload(self, path: str, name: str, content: bytes, /, **fields: object) -> Any:
        return _connection._json(
            await self.send("POST", path, files={"file": (name, content)}, data=_connection.given(**fields))
        )

    async def download(self, path: str, /, **query: object) -> bytes:
        return (await self.send("GET", path, params=_connection.given(**query))).content

    async def pages(self, path: str, /, **query: object) -> AsyncIterator[Any]:
        while True:
            page = await self.get(path, **query)
            for each in page["results"]:
                yield each
            if not page.get("next"):
                return
            query = dict(httpx.URL(page["next"]).params)

    async def events(self, path: str, after: int, *, follow: bool) -> AsyncIterator[FeedEvent]:
        while True:
            events = await self.poll(path, after, _connection.WAIT_SECONDS if follow else 0)
            for each in events:
                yield each
            if events:
                after = events[-1]["id"]
            elif not follow:
                return

    async def poll(self, path: str, after: int, wait: float) -> list[FeedEvent]:
        answer = await self.send("GET", path, params={"after": after, "wait": wait}, wait=wait)
        return list(_connection._json(answer)["results"])

    async def send(
        self, method: str, path: str, *, key: str | None = None, wait: float = 0, **content: Any
    ) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if self.acting_as is not None:
            headers["Acting-As"] = _connection.segment(self.acting_as)
        if method == "POST":
            headers["Idempotency-Key"] = key or str(uuid.uuid4())
        timeout = httpx.Timeout(self.timeout, read=self.timeout + wait)
        request = self.http.build_request(method, path, headers=headers, timeout=timeout, **content)
        request.read()
        return await send_until_answered(self.http, request, self.patience, self.closed)


class AsyncClient:
    """One caller's way to one server. Threads may share it.

    A request that gets no answer within `timeout` seconds, or is told to come back later, is sent again under the same
    idempotency key, for up to `patience` seconds. `transport` is for httpx's own settings, such as a private CA.
    It brings its own cap on connections: to follow many feeds, give it `limits=httpx.Limits()`, which has none.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        timeout: float = 30,
        patience: float = 120,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f'''A server's address begins with http:// or https://, and "{url}" does not.''')
        base_url = url.rstrip("/").removesuffix(API_PATH.rstrip("/")) + API_PATH
        headers = {"User-Agent": "hapwhite-client"}
        http = httpx.AsyncClient(base_url=base_url, transport=transport, headers=headers, limits=_client._NO_LIMITS)
        self._api = AsyncConnection(http, timeout, patience, token)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._api.closed.set()
        await self._api.http.aclose()

    @property
    def token(self) -> str | None:
        return self._api.token

    @property
    def matches(self) -> AsyncMatches:
        return AsyncMatches(self._api)

    @property
    def chat(self) -> AsyncChat:
        return AsyncChat(self._api)

    @property
    def isinglass(self) -> AsyncIsinglass:
        return AsyncIsinglass(self._api)

    @property
    def sprints(self) -> AsyncSprints:
        return AsyncSprints(self._api)

    @property
    def daily(self) -> AsyncDailyBoards:
        return AsyncDailyBoards(self._api)

    @property
    def tournaments(self) -> AsyncTournaments:
        return AsyncTournaments(self._api)

    @property
    def contests(self) -> AsyncContests:
        return AsyncContests(self._api)

    @property
    def seasons(self) -> AsyncSeasons:
        return AsyncSeasons(self._api)

    @property
    def rulings(self) -> AsyncRulings:
        return AsyncRulings(self._api)

    @property
    def leaderboards(self) -> AsyncLeaderboards:
        return AsyncLeaderboards(self._api)

    @property
    def notices(self) -> AsyncNotices:
        return AsyncNotices(self._api)

    @property
    def players(self) -> AsyncPlayers:
        return AsyncPlayers(self._api)

    @property
    def profiles(self) -> AsyncProfiles:
        return AsyncProfiles(self._api)

    @property
    def tokens(self) -> AsyncTokens:
        return AsyncTokens(self._api)

    async def sign_up(self, username: str, password: str, *, bot: bool = False, display_name: str = "") -> None:
        """Make an account and use it. If it exists with this password, sign in, so that a script can run twice."""
        body = {"username": username, "password": password, "bot": bot, "display_name": display_name}
        try:
            await self._take_token("players/", body)
        except ApiError as refusal:
            if refusal.code != "username_taken":
                raise
            try:
                await self.sign_in(username, password)
            except ApiError as failure:
                raise refusal if failure.code == "sign_in_failed" else failure from None

    async def sign_up_as_guest(self, display_name: str = "") -> None:
        await self._take_token("guests/", {"display_name": display_name})

    async def sign_in(self, username: str, password: str, *, token_name: str = "") -> None:
        await self._take_token("tokens/", {"username": username, "password": password, "name": token_name})

    async def sign_in_by_link(self, link: str, *, token_name: str = "") -> None:
        await self._take_token("tokens/", {"link": link, "name": token_name})

    async def sign_out(self) -> None:
        await self._api.send("DELETE", "tokens/current/")
        self._api.token = None

    def acting_as(self, username: str) -> Self:
        """A client for one of this account's managed players. It shares this one's connections."""
        managed = copy(self)
        managed._api = replace(self._api, acting_as=username)
        return managed

    async def me(self) -> Me:
        return cast("Me", await self._api.get("me/"))

    def events(self, after: int = 0, *, follow: bool = True) -> AsyncIterator[FeedEvent]:
        """What others did in the caller's games: each event once and in order. Without `follow`, only those so far."""
        return self._api.events("me/events/", after, follow=follow)

    async def health(self) -> Health:
        return cast("Health", await self._api.get("health/"))

    async def _take_token(self, path: str, body: dict[str, object]) -> None:
        visitor = replace(self._api, token=None, acting_as=None)
        self._api.token = (await visitor.post(path, body))["token"]


class AsyncRoutes:
    def __init__(self, connection: AsyncConnection) -> None:
        self._api = connection


class AsyncWebhooks:
    """Those of one feed."""

    def __init__(self, connection: AsyncConnection, path: str) -> None:
        self._api, self._path = (connection, path)

    async def add(self, url: str) -> NewWebhook:
        """Keep the answer's `secret`, which is not shown again. The same `url` again renews that webhook."""
        return cast("NewWebhook", await self._api.post(self._path, {"url": url}))

    async def list(self) -> builtins.list[Webhook]:
        return list((await self._api.get(self._path))["results"])

    async def end(self, webhook_id: str) -> None:
        await self._api.send("DELETE", f"{self._path}{segment(webhook_id)}/")


class AsyncChat(AsyncRoutes):
    async def send(
        self,
        text: str,
        *,
        key: str | None = None,
        public: bool | None = None,
        match: str | None = None,
        channel: str | None = None,
        mentions: Sequence[str] | None = None,
        moderator: bool | None = None,
        addressed: bool | None = None,
        pressed: bool | None = None,
        sent_at: datetime | None = None,
        options: Mapping[str, object] | None = None,
    ) -> ChatAnswer:
        """Pass on a message, acting as its writer. A refused command is an answer too, with a `reply` to post.

        With the message's own id as `key`, one that is delivered twice counts once.
        """
        where = given(public=public, match=match, channel=channel, sent_at=sent_at and sent_at.isoformat())
        how = given(mentions=mentions, moderator=moderator, addressed=addressed, pressed=pressed, options=options)
        body = {"text": text, **where, **how}
        try:
            return cast("ChatAnswer", await self._api.post("commands/", body, key=key))
        except ApiError as refusal:
            if "reply" not in refusal.body:
                raise
            return cast("ChatAnswer", refusal.body)

    async def commands(self) -> list[CommandView]:
        """Every command that the server knows, from which a relay can make its service's own."""
        return cast("list[CommandView]", (await self._api.get("commands/"))["results"])

    async def picture(self, image: str) -> bytes:
        """The PNG at the `image` of an answer or an event."""
        path, _, query = image.partition("?")
        if not (path.startswith(API_PATH) and path.endswith("/picture.png")):
            raise ValueError(f'"{image}" is not the path of a picture.')
        return await self._api.download(path.removeprefix(API_PATH), **dict(parse_qsl(query)))

    async def out_of_reach(self, match_id: str, out_of_reach: bool) -> Reach:
        """Acting as the player: whether a secret of theirs cannot be delivered. The deadlines wait meanwhile."""
        return cast(
            "Reach", await self._api.post(f"{match_path(match_id)}out-of-reach/", {"out_of_reach": out_of_reach})
        )

    async def hand_over(self, slug: str, *, relay: str, channel: str) -> Holder:
        """As an organizer: let the hosts of a relay's channel run your tournament."""
        return cast("Holder", await self._api.post(_chat._holder_path(slug), {"relay": relay, "channel": channel}))

    async def holder(self, slug: str) -> Holder:
        return cast("Holder", await self._api.get(_chat._holder_path(slug)))

    async def take_back(self, slug: str) -> None:
        await self._api.delete(_chat._holder_path(slug))

    async def shown(self, match_id: str, number: int, at: datetime) -> Shown:
        """Acting as the player: `at` is the chat service's stamp on the message with that board's picture."""
        return cast(
            "Shown", await self._api.post(f"{match_path(match_id)}boards/{number}/shown/", {"at": at.isoformat()})
        )

    def events(self, after: int = 0, *, follow: bool = True) -> AsyncIterator[RelayEvent]:
        """As the relay itself: all that a host would say unasked to any of its players, once and in order."""
        return cast("AsyncIterator[RelayEvent]", self._api.events(_chat._FEED, after, follow=follow))

    async def poll(self, after: int = 0, *, wait: float = 0) -> list[RelayEvent]:
        """The next of those events, for a relay with a loop of its own. Empty if none comes within `wait` seconds."""
        return cast("list[RelayEvent]", await self._api.poll(_chat._FEED, after, wait))


class AsyncEventRoutes(AsyncRoutes):
    """What tournaments and contests have in common."""

    _root: ClassVar[str]

    def events(self, slug: str, after: int = 0, *, follow: bool = True) -> AsyncIterator[FeedEvent]:
        return self._api.events(self._path(slug, "events"), after, follow=follow)

    async def import_roster(
        self,
        slug: str,
        roster: str | os.PathLike[str] | Iterable[Mapping[str, object]],
        *,
        dry_run: bool = False,
        columns: Mapping[str, str | int | None] | None = None,
        encoding: str | None = None,
        heading_line: int | None = None,
        skip: Iterable[int] = (),
    ) -> RosterReport:
        """`roster` is the path of a CSV, xlsx or ods file, or rows of `username`, `display_name` and `seeding`.

        For a file, `columns` says which is which, by heading or by number from 1: `{"username": "Your name"}`.
        `skip` leaves out rows, by the numbers that a spreadsheet gives them.
        """
        choices = given(
            columns=json.dumps(dict(columns)) if columns else None,
            encoding=encoding,
            heading_line=heading_line,
            skip=_entries._listed(skip),
        )
        path = self._path(slug, "roster")
        if isinstance(roster, str | os.PathLike):
            file = Path(roster)
            return cast(
                "RosterReport", await self._api.upload(path, file.name, file.read_bytes(), dry_run=dry_run, **choices)
            )
        return cast(
            "RosterReport",
            await self._api.post(path, {"rows": [dict(row) for row in roster], "dry_run": dry_run} | choices),
        )

    async def import_entrants(
        self, slug: str, earlier: str, *, dry_run: bool = False, skip: Iterable[int] = ()
    ) -> RosterReport:
        """Enter those who stayed in the `earlier` event, seeded by the season's table."""
        body = given(entrants_from=earlier, dry_run=dry_run, skip=_entries._listed(skip))
        return cast("RosterReport", await self._api.post(self._path(slug, "roster"), body))

    def entrants(self, slug: str) -> AsyncIterator[EntrantView]:
        return self._api.pages(self._path(slug, "entrants"))

    async def enter(
        self, slug: str, username: str | None = None, *, display_name: str | None = None, seeding: int | None = None
    ) -> EntrantView:
        """Sign the caller up, or as an organizer, anybody."""
        body = given(username=username, display_name=display_name, seeding=seeding)
        return cast("EntrantView", await self._api.post(self._path(slug, "entrants"), body))

    async def change_entrant(self, slug: str, username: str, **changes: str | int | None) -> EntrantView:
        """Takes `display_name`, and `seeding`, which may be None."""
        return cast("EntrantView", await self._api.post(self._path(slug, "entrants", username, "change"), changes))

    async def withdraw(self, slug: str, username: str) -> EntrantView:
        return cast("EntrantView", await self._api.post(self._path(slug, "entrants", username, "withdraw")))

    async def make_link(self, slug: str, username: str, *, revoke_others: bool | None = None) -> PlayerLink:
        """A private sign-in link that works once, for an account that the caller's roster made.

        An account that is signed in needs `revoke_others`, which signs everyone out and clears what they attached.
        """
        body = given(revoke_others=revoke_others)
        return cast("PlayerLink", await self._api.post(self._path(slug, "entrants", username, "link"), body))

    async def make_links(self, slug: str) -> list[PlayerLink]:
        return list((await self._api.post(self._path(slug, "links")))["results"])

    async def add_organizer(self, slug: str, username: str, *, invite: bool | None = None) -> Organizers:
        """With `invite`, they need not be an organizer, and gain this event alone."""
        return cast(
            "Organizers", await self._api.post(self._path(slug, "organizers"), given(username=username, invite=invite))
        )

    async def remove_organizer(self, slug: str, username: str) -> None:
        await self._api.send("DELETE", self._path(slug, "organizers", username))

    async def csv(self, slug: str, table: Literal["standings", "entrants"]) -> bytes:
        return await self._api.download(self._path(slug, table), format="csv")

    def _path(self, *parts: object) -> str:
        return self._root + "".join(f"{segment(part)}/" for part in parts)


class AsyncIsinglass(AsyncRoutes):
    async def create(
        self,
        level: str | None = None,
        *,
        tiling: str | None = None,
        outline: str | None = None,
        seed: str | None = None,
    ) -> SessionView:
        body = given(level=level, tiling=tiling, outline=outline, seed=seed)
        return cast("SessionView", await self._api.post("isinglass/sessions/", body))

    async def get(self, session_id: str) -> SessionView:
        return cast("SessionView", await self._api.get(_isinglass._path(session_id)))

    def list(self, *, phase: str | None = None, level: str | None = None) -> AsyncIterator[SessionSummary]:
        """The caller's own sessions, newest first."""
        return self._api.pages("isinglass/sessions/", phase=phase, level=level)

    async def move(
        self,
        session_id: str,
        action: Literal["start", "dye", "randomize"],
        *,
        cell: int | None = None,
        color: str | None = None,
        move: int | None = None,
    ) -> SessionView:
        """Given the session's `move` as last seen, this is refused if another move came between."""
        body = given(action=action, cell=cell, color=color, move=move)
        return cast("SessionView", await self._api.post(f"{_isinglass._path(session_id)}moves/", body))

    async def abandon(self, session_id: str) -> SessionView:
        return cast("SessionView", await self._api.post(f"{_isinglass._path(session_id)}abandon/"))

    async def board(self, session_id: str, number: int) -> PuzzleBoard:
        """A board already reached, with each cell's neighbors and corners."""
        return cast("PuzzleBoard", await self._api.get(f"{_isinglass._path(session_id)}boards/{number}/"))

    async def replay(
        self, session_id: str, number: int, line: Literal["played", "best", "original"] = "played"
    ) -> Replay:
        return cast("Replay", await self._api.get(f"{_isinglass._path(session_id)}boards/{number}/replay/", line=line))

    async def analysis(self, session_id: str, number: int) -> BoardAnalysis:
        """What each turn of a board that is over gave away, and the better move."""
        return cast("BoardAnalysis", await self._api.get(f"{_isinglass._path(session_id)}boards/{number}/analysis/"))

    async def retry(self, session_id: str, *, board: int | None = None, turn: int | None = None) -> SessionView:
        """A new, unranked session on the same boards: all five, one `board`, or that board from a `turn` on."""
        return cast(
            "SessionView", await self._api.post(f"{_isinglass._path(session_id)}retry/", given(board=board, turn=turn))
        )

    async def share(self, session_id: str) -> SharedSession:
        """Whoever has the answer's `url` or `id` can see the score, and `retry` the session."""
        return cast("SharedSession", await self._api.post(f"{_isinglass._path(session_id)}share/"))

    async def shared(self, session_id: str) -> SharedSession:
        return cast("SharedSession", await self._api.get(f"{_isinglass._path(session_id)}share/"))

    async def stop_sharing(self, session_id: str) -> None:
        await self._api.delete(f"{_isinglass._path(session_id)}share/")

    def best_scores(self) -> AsyncIterator[OwnBestScore]:
        return self._api.pages("isinglass/best-scores/")


class AsyncLeaderboards(AsyncRoutes):
    """Best first. People and bots are listed apart."""

    def hap_and_white(self, *, bots: bool = False) -> AsyncIterator[RatingRow]:
        return self._api.pages("leaderboards/hap-and-white/", bots=bots)

    def isinglass(self, level: str | None = None, *, bots: bool = False) -> AsyncIterator[ScoreLeader]:
        return self._api.pages("leaderboards/isinglass/", level=level, bots=bots)

    async def csv(
        self, game: Literal["hap-and-white", "isinglass"], *, level: str | None = None, bots: bool = False
    ) -> bytes:
        return await self._api.download(f"leaderboards/{game}/", format="csv", level=level, bots=bots)


class AsyncMatches(AsyncRoutes):
    """Hap & White. Every move answers with the caller's view of the match."""

    async def create(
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
        return cast("MatchView", await self._api.post("matches/", {"opponent": opponent, **terms}))

    async def quick(self, *, public: bool = True, rated: bool = True) -> MatchView:
        """Be paired with the waiting player nearest in rating. If nobody waits, go on to `wait_for_opponent`."""
        body = {"opponent": None, "quick": True, "public": public, "rated": rated}
        return cast("MatchView", await self._api.post("matches/", body))

    async def wait_for_opponent(self, match_id: str) -> MatchView:
        """Returns once the match has begun or is cancelled. Meanwhile it keeps a quick match's wait from lapsing."""
        match = await self.get(match_id)
        while match["phase"] == "invited":
            await self._api.poll(f"{_matches.match_path(match_id)}events/", match["last_event"], WAIT_SECONDS)
            match = await self.get(match_id)
        return match

    async def practice(
        self,
        tiles: Iterable[int],
        *,
        options: Mapping[str, object] | None = None,
        public: bool = True,
        seed: str | None = None,
    ) -> MatchView:
        """Bid against the house with these 8 tiles, and no boards. Add `{"house_skill": "perfect"}` for its best."""
        return await self.create("house", tiles=tiles, options=options, public=public, seed=seed)

    async def host(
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
        return cast("MatchView", await self._api.post("matches/", body))

    async def get(self, match_id: str) -> MatchView:
        return cast("MatchView", await self._api.get(_matches.match_path(match_id)))

    def list(
        self,
        *,
        player: str | None = None,
        phase: str | None = None,
        waiting_for: str | None = None,
        open: bool | None = None,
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
    ) -> AsyncIterator[MatchSummary]:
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

    def under_way(self, *, house: bool | None = None) -> AsyncIterator[MatchSummary]:
        """The public matches to watch, the latest to begin first. `house` picks or leaves out those against it."""
        return self._api.pages("matches-under-way/", house=house)

    async def race(self, match_id: str) -> Race:
        """Both players' calls on each board, with their times, once the tiles are awarded."""
        return cast("Race", await self._api.get(f"{_matches.match_path(match_id)}race/"))

    def events(self, match_id: str, after: int = 0, *, follow: bool = True) -> AsyncIterator[FeedEvent]:
        return self._api.events(f"{_matches.match_path(match_id)}events/", after, follow=follow)

    async def watch(self, match_id: str) -> MatchView:
        """As an organizer of the match: both players' clocks, live, and each board once both have called Gyul."""
        return cast("MatchView", await self._api.get(f"{_matches.match_path(match_id)}watch/"))

    async def call_off(self, match_id: str) -> MatchView:
        """Cancel a match that you started with `host`."""
        return cast("MatchView", await self._api.post(f"{_matches.match_path(match_id)}call-off/"))

    async def add_commentator(self, match_id: str, username: str) -> Sequence[str]:
        return list(
            (await self._api.post(f"{_matches.match_path(match_id)}commentators/", {"username": username}))[
                "commentators"
            ]
        )

    async def remove_commentator(self, match_id: str, username: str) -> None:
        await self._api.send("DELETE", f"{_matches.match_path(match_id)}commentators/{segment(username)}/")

    async def add_organizer(self, match_id: str, username: str, *, invite: bool | None = None) -> Organizers:
        """A co-host for a match that you started with `host`. With `invite`, they need not be an organizer."""
        body = given(username=username, invite=invite)
        return cast("Organizers", await self._api.post(f"{_matches.match_path(match_id)}organizers/", body))

    async def remove_organizer(self, match_id: str, username: str) -> None:
        await self._api.send("DELETE", f"{_matches.match_path(match_id)}organizers/{segment(username)}/")

    async def make_links(
        self, match_id: str, *, username: str | None = None, revoke_others: bool | None = None
    ) -> Sequence[PlayerLink]:
        """For both players of a match that you started, or one. `link` is None for one who signs in by their own means.

        `revoke_others` ends their earlier links, and the tokens got through them.
        """
        body = given(username=username, revoke_others=revoke_others)
        return cast(
            "Sequence[PlayerLink]", (await self._api.post(f"{_matches.match_path(match_id)}links/", body))["results"]
        )

    async def record(self, match_id: str) -> MatchRecord:
        """A match that is over, whole. Saved as JSON, it is a file for `hapwhite verify`."""
        return cast("MatchRecord", await self._api.get(f"{_matches.match_path(match_id)}record/"))

    async def analysis(self, match_id: str) -> MatchAnalysis:
        """Every bid of a match that is over, judged against perfect play."""
        return cast("MatchAnalysis", await self._api.get(f"{_matches.match_path(match_id)}analysis/"))

    async def odds(self, tiles: Iterable[int]) -> HandOdds:
        """The chance that 8 tiles beat the other 8, if both players bid perfectly."""
        return cast("HandOdds", await self._api.get("odds/", tiles=",".join(map(str, tiles))))

    async def accept(self, match_id: str) -> MatchView:
        return await self._move(match_id, "accept")

    async def decline(self, match_id: str) -> MatchView:
        return await self._move(match_id, "decline")

    async def cancel(self, match_id: str) -> MatchView:
        return await self._move(match_id, "cancel")

    async def concede(self, match_id: str) -> MatchView:
        return await self._move(match_id, "concede")

    async def rematch(self, match_id: str) -> MatchView:
        """Offer to play an ended match again, or accept the opponent's offer. Returns the new match."""
        return await self._move(match_id, "rematch")

    async def open_board(self, match_id: str, number: int) -> MatchView:
        return await self._move(match_id, f"boards/{number}/open")

    async def call_haps(self, match_id: str, number: int, haps: Iterable[_matches.Hap]) -> MatchView:
        return await self._move(match_id, f"boards/{number}/haps", {"haps": [*haps]})

    async def gyul(self, match_id: str, number: int, haps: Iterable[_matches.Hap] = ()) -> MatchView:
        """Stop the board's clock. `haps` count as called just before."""
        return await self._move(match_id, f"boards/{number}/gyul", {"haps": [*haps]})

    async def ready(self, match_id: str) -> MatchView:
        """With the option `ready_seconds`, the boards open once both players have said so."""
        return await self._move(match_id, "ready")

    async def proceed(self, match_id: str) -> MatchView:
        return await self._move(match_id, "proceed")

    async def bid(self, match_id: str, round_number: int, bids: Mapping[int, int]) -> MatchView:
        """`bids` has the tile for each card."""
        listed = [{"card": card, "tile": tile} for card, tile in bids.items()]
        return await self._move(match_id, "bids", {"round": round_number, "bids": listed})

    async def picture(self, path: str, *, marks: bool = False, numbers: bool = False) -> bytes:
        """The PNG at a command's `image`. `marks` makes a board readable without its colors; `numbers` numbers it."""
        if not path.startswith(f"{API_PATH}matches/"):
            raise ValueError(f'"{path}" is not the path of a picture.')
        extras = {"marks": marks or None, "numbers": numbers or None} if "/boards/" in path else {}
        return await self._api.download(path.removeprefix(API_PATH), **extras)

    async def _move(self, match_id: str, name: str, body: Mapping[str, object] | None = None) -> MatchView:
        return cast("MatchView", await self._api.post(f"{_matches.match_path(match_id)}{name}/", body))


class AsyncNotices(AsyncRoutes):
    @property
    def webhooks(self) -> AsyncWebhooks:
        return AsyncWebhooks(self._api, "me/webhooks/")

    def tournament_webhooks(self, slug: str) -> AsyncWebhooks:
        return AsyncWebhooks(self._api, f"tournaments/{segment(slug)}/webhooks/")

    def contest_webhooks(self, slug: str) -> AsyncWebhooks:
        return AsyncWebhooks(self._api, f"isinglass/contests/{segment(slug)}/webhooks/")

    async def channels(self) -> NoticeChannels:
        return cast("NoticeChannels", await self._api.get("me/notices/"))

    async def choose(self, *, email: bool) -> NoticeChannels:
        return cast("NoticeChannels", await self._api.post("me/notices/", {"email": email}))

    async def look_at(self, match_id: str) -> int | None:
        """Spares the caller push and mail of that match so far. Returns the seconds after which to say so again."""
        return cast("int | None", (await self._api.post(f"matches/{segment(match_id)}/looking/"))["again_in_seconds"])

    async def push_key(self) -> str:
        return str((await self._api.get("push-key/"))["key"])

    async def add_device(self, subscription: Mapping[str, object]) -> PushDevice:
        """`subscription` is a browser's `PushSubscription`, as JSON."""
        return cast("PushDevice", await self._api.post("me/push-devices/", subscription))

    async def end_device(self, device_id: str) -> None:
        await self._api.send("DELETE", f"me/push-devices/{segment(device_id)}/")

    async def set_email(self, address: str, *, password: str | None = None) -> NoticeChannels:
        return cast("NoticeChannels", await self._api.post("me/email/", given(address=address, password=password)))

    async def resend_confirmation(self) -> NoticeChannels:
        return cast("NoticeChannels", await self._api.post("me/email/resend/"))

    async def remove_email(self) -> None:
        await self._api.send("DELETE", "me/email/")

    async def confirm_email(self, code: str) -> None:
        """A `code`, here and below, is the part after the # of a link in a mail."""
        await self._api.post("email/confirm/", {"code": code})

    async def unsubscribe(self, code: str) -> None:
        await self._api.post("email/unsubscribe/", {"code": code})

    async def offers_password_reset(self) -> bool:
        return bool((await self._api.get("password-resets/"))["offered"])

    async def ask_for_password_reset(self, address: str) -> None:
        await self._api.post("password-resets/", {"address": address})

    async def reset_password(self, code: str, password: str) -> SignedIn:
        """Every earlier token of that account ends. Make a new `Client` with the one in the answer."""
        return cast("SignedIn", await self._api.post("password-resets/finish/", {"code": code, "password": password}))


class AsyncPlayers(AsyncRoutes):
    async def get(self, username: str) -> Profile:
        return cast("Profile", await self._api.get(f"players/{segment(username)}/"))

    async def set_password(
        self, password: str, *, old_password: str | None = None, username: str | None = None
    ) -> Account:
        """The caller's own. It ends their other tokens, and makes a guest a player, under a new `username` if given."""
        body = given(password=password, old_password=old_password, username=username)
        return cast("Account", await self._api.post("me/password/", body))

    async def create_managed(self, username: str, *, display_name: str = "", bot: bool = False) -> Profile:
        """An account that only the caller can use, through `Client.acting_as`."""
        body = {"username": username, "display_name": display_name, "bot": bot}
        return cast("Profile", await self._api.post("me/managed-players/", body))

    def list_managed(self) -> AsyncIterator[Profile]:
        return self._api.pages("me/managed-players/")

    async def rename_managed(self, username: str, display_name: str) -> Profile:
        return cast(
            "Profile", await self._api.post(f"{_players._managed(username)}rename/", {"display_name": display_name})
        )

    async def remove_managed(self, username: str) -> Profile:
        """Their finished matches stay, under the made-up name that this returns."""
        return cast("Profile", await self._api.post(f"{_players._managed(username)}remove/"))

    async def link_managed(self, username: str) -> BrowserLink:
        """Its `url` signs a browser in as that player. It ends their earlier link."""
        return cast("BrowserLink", await self._api.post(f"{_players._managed(username)}link/"))

    async def block(self, username: str) -> Profile:
        """They can no longer invite the caller or accept the caller's open invitations."""
        return cast("Profile", await self._api.post("me/blocks/", {"username": username}))

    async def unblock(self, username: str) -> None:
        await self._api.send("DELETE", f"me/blocks/{segment(username)}/")

    def list_blocked(self) -> AsyncIterator[Profile]:
        return self._api.pages("me/blocks/")


class AsyncTokens(AsyncRoutes):
    def list(self) -> AsyncIterator[TokenSummary]:
        return self._api.pages("tokens/")

    async def end(self, token_id: str) -> None:
        await self._api.send("DELETE", f"tokens/{segment(token_id)}/")

    async def look_at_link(self, link: str) -> LinkPreview:
        """Whose account a sign-in link opens, and whether it has been used. This does not use it."""
        return cast("LinkPreview", await self._api.post("sign-in-links/look/", {"link": link}))

    async def sign_out_others(self) -> Account:
        """End every token but this client's."""
        return cast("Account", await self._api.post("me/sign-out-others/"))


class AsyncProfiles(AsyncRoutes):
    async def stats(
        self, username: str, *, against: str | None = None, before: datetime | str | None = None
    ) -> PlayerStats:
        """Only the caller's own counts private matches. For more of a series, pass its `earlier` as `before`."""
        moment = before.isoformat() if isinstance(before, datetime) else before
        return cast(
            "PlayerStats", await self._api.get(f"players/{segment(username)}/stats/", against=against, before=moment)
        )

    async def rating_changes(self, match_id: str) -> MatchRatings:
        return cast("MatchRatings", await self._api.get(f"{match_path(match_id)}ratings/"))

    async def set_display_name(self, display_name: str) -> Account:
        return cast("Account", await self._api.post("me/profile/", {"display_name": display_name}))

    async def export(self) -> AccountExport:
        """The caller's account, games and records."""
        return cast("AccountExport", await self._api.get("me/export/"))

    async def delete_account(self, password: str | None = None) -> None:
        """The caller's own, for good. It concedes whatever is under way."""
        await self._api.get("me/")
        try:
            await self._api.post("me/delete/", given(password=password))
        except ApiError as refusal:
            if refusal.code not in ("authentication_failed", "not_your_player"):
                raise
        if self._api.acting_as is None:
            self._api.token = None


class AsyncRulings(AsyncRoutes):
    async def ask_for_review(self, match_id: str, reason: str) -> MatchView:
        """As a player. It holds the deadlines and the tile award until there is a ruling."""
        return cast("MatchView", await self._api.post(f"{match_path(match_id)}reviews/", {"reason": reason}))

    def reviews(self, match_id: str) -> AsyncIterator[ReviewView]:
        return self._api.pages(f"{match_path(match_id)}reviews/")

    def open_reviews(self) -> AsyncIterator[ReviewView]:
        """Those that wait for a ruling which the caller may make."""
        return self._api.pages("reviews/")

    async def make(
        self, match_id: str, kind: str, reason: str, *, dry_run: bool = False, **terms: object
    ) -> RulingOutcome:
        """`terms` are the kind's own fields, such as `seconds` for "extend" or `winner` for "set_result"."""
        body = {"kind": kind, "reason": reason, "dry_run": dry_run, **terms}
        return cast("RulingOutcome", await self._api.post(f"{match_path(match_id)}rulings/", body))

    def list(self, match_id: str) -> AsyncIterator[RulingView]:
        return self._api.pages(f"{match_path(match_id)}rulings/")


class AsyncSeasons(AsyncRoutes):
    """A tournament or a contest joins a season with its setting `season`."""

    async def create(self, slug: str, name: str, **settings: object) -> SeasonView:
        """`settings` are `points`, a list by place, and `best_events`."""
        return cast("SeasonView", await self._api.post(_seasons._path(), {"slug": slug, "name": name, **settings}))

    async def change(self, slug: str, **settings: object) -> SeasonView:
        return cast("SeasonView", await self._api.post(_seasons._path(slug, "settings"), settings))

    async def get(self, slug: str) -> SeasonView:
        return cast("SeasonView", await self._api.get(_seasons._path(slug)))

    def list(self) -> AsyncIterator[SeasonSummary]:
        return self._api.pages(_seasons._path())

    def standings(self, slug: str) -> AsyncIterator[SeasonStandingsRow]:
        return self._api.pages(_seasons._path(slug, "standings"))

    async def csv(self, slug: str) -> bytes:
        return await self._api.download(_seasons._path(slug, "standings"), format="csv")

    async def add_organizer(self, slug: str, username: str, *, invite: bool | None = None) -> Organizers:
        return cast(
            "Organizers",
            await self._api.post(_seasons._path(slug, "organizers"), given(username=username, invite=invite)),
        )

    async def remove_organizer(self, slug: str, username: str) -> None:
        await self._api.send("DELETE", _seasons._path(slug, "organizers", username))


class AsyncSprints(AsyncRoutes):
    """Eight boards alone, against the clock. Every move answers with the sprint."""

    async def create(self, *, train: int | None = None, seed: str | None = None) -> SprintView:
        """With `train`, the boards are rich in haps in which that many attributes differ."""
        return cast("SprintView", await self._api.post("sprints/", given(train=train, seed=seed)))

    async def get(self, sprint_id: str) -> SprintView:
        return cast("SprintView", await self._api.get(_training._path(sprint_id)))

    def list(self, *, phase: str | None = None) -> AsyncIterator[SprintHead]:
        """The caller's own, newest first."""
        return self._api.pages("sprints/", phase=phase)

    async def history(self) -> SprintHistory:
        return cast("SprintHistory", await self._api.get("me/sprint-history/"))

    async def open_board(self, sprint_id: str, number: int) -> SprintView:
        return await self._move(sprint_id, f"boards/{number}/open")

    async def call_haps(self, sprint_id: str, number: int, haps: Iterable[Hap]) -> SprintView:
        return await self._move(sprint_id, f"boards/{number}/haps", {"haps": [*haps]})

    async def gyul(self, sprint_id: str, number: int, haps: Iterable[Hap] = ()) -> SprintView:
        """The answer has the board's verdict. `haps` count as called just before."""
        return await self._move(sprint_id, f"boards/{number}/gyul", {"haps": [*haps]})

    async def abandon(self, sprint_id: str) -> SprintView:
        return await self._move(sprint_id, "abandon")

    async def picture(self, sprint_id: str, number: int, *, marks: bool = False, numbers: bool = False) -> bytes:
        """An opened board as a PNG."""
        return await self._api.download(
            f"{_training._path(sprint_id)}boards/{number}/picture.png/", marks=marks, numbers=numbers
        )

    async def _move(self, sprint_id: str, name: str, body: Mapping[str, object] | None = None) -> SprintView:
        return cast("SprintView", await self._api.post(f"{_training._path(sprint_id)}{name}/", body))


class AsyncDailyBoards(AsyncRoutes):
    """The boards that everyone gets on one UTC day. A `day` that is left out is today."""

    async def sprint(self) -> SprintView:
        """The caller's one attempt at today's sprint, begun if need be. Play it through `sprints`."""
        return cast("SprintView", await self._api.post("sprints/", {"daily": True}))

    async def session(self) -> SessionView:
        """Likewise for Isinglass. Play it through `isinglass`."""
        return cast("SessionView", await self._api.post("isinglass/sessions/", {"daily": True}))

    async def get(self, day: date | str | None = None) -> Daily:
        """The caller's attempts, ranks and streaks, and each result as text to share."""
        return cast("Daily", await self._api.get("daily/", date=day and str(day)))

    def leaderboard(
        self, game: Literal["hap-and-white", "isinglass"], day: date | str | None = None, *, bots: bool = False
    ) -> AsyncIterator[DailyLeader]:
        return self._api.pages("leaderboards/daily/", game=game, date=day and str(day), bots=bots)


class AsyncContests(AsyncEventRoutes):
    _root = "isinglass/contests/"

    async def create(self, slug: str, name: str, **settings: object) -> ContestView:
        """`settings` are `level`, `tiling`, `outline`, `signup`, `public`, `bar_guests`, `hide_scores` and `closes_at`.

        The last is an RFC 3339 string.
        """
        return cast("ContestView", await self._api.post(self._path(), {"slug": slug, "name": name, **settings}))

    async def change(self, slug: str, **settings: object) -> ContestView:
        return cast("ContestView", await self._api.post(self._path(slug, "settings"), settings))

    async def get(self, slug: str) -> ContestView:
        return cast("ContestView", await self._api.get(self._path(slug)))

    def list(
        self, *, phase: str | None = None, mine: bool | None = None, session: str | None = None
    ) -> AsyncIterator[ContestSummary]:
        return self._api.pages(self._path(), phase=phase, mine=mine, session=session)

    def standings(self, slug: str) -> AsyncIterator[ContestStandingsRow]:
        return self._api.pages(self._path(slug, "standings"))

    async def start_session(self, slug: str) -> SessionView:
        """An entrant's one attempt, which is then played through `Client.isinglass`."""
        return cast("SessionView", await self._api.post(self._path(slug, "sessions")))

    async def close(self, slug: str) -> ContestView:
        return cast("ContestView", await self._api.post(self._path(slug, "close")))


class AsyncTournaments(AsyncEventRoutes):
    _root = "tournaments/"

    async def create(
        self,
        slug: str,
        name: str,
        format: Literal["single_elimination", "double_elimination", "round_robin", "swiss"],
        **settings: object,
    ) -> TournamentView:
        """`settings` are `round_count`, `pace`, `match_options`, `signup`, `public` and `release`.

        `best_of` and `final_best_of` make each pairing a series, and `third_place` adds that match.
        """
        return await self._post(self._path(), {"slug": slug, "name": name, "format": format, **settings})

    async def change(self, slug: str, **settings: object) -> TournamentView:
        return await self._post(self._path(slug, "settings"), settings)

    async def get(self, slug: str) -> TournamentView:
        return cast("TournamentView", await self._api.get(self._path(slug)))

    async def summary(self, slug: str) -> TournamentOverview:
        """Without the long lists that `get` has, and with your own pairings. This is the one to poll."""
        return cast("TournamentOverview", await self._api.get(self._path(slug, "summary")))

    def pairings(self, slug: str, number: int | None = None) -> AsyncIterator[NamedPairing]:
        """The tables of that round, or else of the latest."""
        return self._api.pages(self._path(slug, "pairings"), round=number)

    async def bracket(self, slug: str) -> BracketView:
        """As it is drawn, with the rounds to come."""
        return cast("BracketView", await self._api.get(self._path(slug, "bracket")))

    def list(
        self, *, phase: str | None = None, mine: bool | None = None, match: str | None = None
    ) -> AsyncIterator[TournamentSummary]:
        return self._api.pages(self._path(), phase=phase, mine=mine, match=match)

    def standings(self, slug: str) -> AsyncIterator[StandingsRow]:
        return self._api.pages(self._path(slug, "standings"))

    async def check_in(self, slug: str, username: str | None = None, *, checked_in: bool = True) -> EntrantView:
        """Yourself, or as an organizer anyone."""
        body = {"checked_in": checked_in, **({"username": username} if username else {})}
        return cast("EntrantView", await self._api.post(self._path(slug, "check-in"), body))

    async def calendar(self, slug: str) -> bytes:
        """Its times, as an iCalendar file."""
        return await self._api.download(self._path(slug, "calendar.ics"))

    async def start(self, slug: str) -> TournamentView:
        return await self._post(self._path(slug, "start"))

    async def pause(self, slug: str) -> TournamentView:
        return await self._post(self._path(slug, "pause"))

    async def resume(self, slug: str) -> TournamentView:
        return await self._post(self._path(slug, "resume"))

    async def add_commentator(self, slug: str, username: str) -> Sequence[str]:
        return list((await self._api.post(self._path(slug, "commentators"), {"username": username}))["commentators"])

    async def remove_commentator(self, slug: str, username: str) -> None:
        await self._api.send("DELETE", self._path(slug, "commentators", username))

    async def cancel(self, slug: str) -> TournamentView:
        return await self._post(self._path(slug, "cancel"))

    async def pair_round(self, slug: str, number: int, pairings: Iterable[Sequence[str]]) -> TournamentView:
        """Replace a draft's pairings: two usernames for each match, and one for each bye."""
        return await self._post(self._path(slug, "rounds", number, "pairings"), {"pairings": [*pairings]})

    async def release_round(self, slug: str, number: int, *, stamp: str | None = None) -> TournamentView:
        """With the draft's `stamp`, it is refused if the draft has changed since you read it."""
        return await self._post(self._path(slug, "rounds", number, "release"), {"stamp": stamp} if stamp else None)

    async def _post(self, path: str, body: Mapping[str, object] | None = None) -> TournamentView:
        return cast("TournamentView", await self._api.post(path, body))
