"""One HTTP connection: uvicorn's, made to parse one request at a time, in short turns and within limits."""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from hapwhite.core import clock
from hapwhite.core.api.failures import error_of
from hapwhite.core.api.json import encode
from hapwhite.core.errors import BodyTooSlow
from hapwhite.core.lanes import ARRIVAL
from hapwhite.core.refusals import BadInput, Refusal
from hapwhite.server.backlog import Backlog
from hapwhite.server.bodies import stated_length
from hapwhite.server.callers import HAS_LEFT

HEAD_SECONDS = 10
# Closing on a caller who is still sending resets the connection, and they may never read why.
LINGER_SECONDS = 1
# One read from a socket can hold 40,000 chunks of a byte each, and no arrival is stamped while they are parsed.
PIECES_IN_A_TURN = 128


class Flow(FlowControl):
    """Reads nothing more while the parser is behind with what was read before."""

    _behind = False

    def resume_reading(self) -> None:
        self.read_paused = False
        self.set_behind(self._behind)

    def set_behind(self, behind: bool) -> None:
        self._behind = behind
        if behind or self.read_paused:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()


class Connection(HttpToolsProtocol):
    flow: Flow
    _head_timer: asyncio.TimerHandle | None = None
    _answering = False
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow, self._backlog = Flow(transport), Backlog()
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, self.timeout_keep_alive_handler)

    def data_received(self, data: bytes) -> None:
        if not self._refused:
            self._backlog.unparsed += data
            self._parse()

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._backlog.in_head:  # uvicorn would take trailers for headers, which no proxy in front has screened.
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        scope: Any = self.scope
        scope[HAS_LEFT] = self.transport.is_closing
        length = stated_length(self.headers)
        super().on_headers_complete()
        self._backlog.expect_body(length)
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._backlog.note_content()

    def on_message_complete(self) -> None:
        """Stamps the arrival. Any earlier, and a player could send the headers first and think on. Any later, and they
        would pay for the server's load."""
        scope: Any = self.scope
        scope[ARRIVAL] = clock.read()
        super().on_message_complete()
        self._backlog.expect_head()
        # A pipelined request is stamped only in its turn: until then, its sender can take it back by hanging up.
        self._answering = True

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._answering = False
        if self._backlog.unparsed:
            self._parse()

    def send_400_response(self, msg: str) -> None:
        self._refuse(BadInput("The request is not valid HTTP."))

    @property
    def _is_over(self) -> bool:
        return self._refused or self.transport.is_closing()

    def _parse(self) -> None:
        try:
            cut_short = self._take_a_turn()
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if self._is_over:
            return
        self.flow.set_behind(cut_short or (self._answering and bool(self._backlog.unparsed)))
        if cut_short:
            self.loop.call_soon(self._parse)
        if self._backlog.head_is_unfinished and not self._answering and self._head_timer is None:
            too_slow = BodyTooSlow(f"The headers did not arrive within {HEAD_SECONDS} s. Send them again.")
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self._refuse, too_slow)

    def _take_a_turn(self) -> bool:
        """Returns whether another is needed."""
        for _ in range(PIECES_IN_A_TURN):
            if self._answering or self._is_over or not (piece := self._backlog.next_piece()):
                return False
            super().data_received(piece)
        return not self._answering

    def _refuse(self, refusal: Refusal) -> None:
        if self._is_over:
            return
        self._refused = True
        if self._backlog.in_head or not self.cycle.response_started:
            self.transport.write(_last_answer(refusal))
        if self.cycle:
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self.transport.write_eof()
        self.flow.set_behind(False)
        self.flow.resume_reading()
        self.loop.call_later(LINGER_SECONDS, self.transport.abort)


def _last_answer(refusal: Refusal) -> bytes:
    body = encode(error_of(refusal))
    return (
        f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\ncontent-type: application/json\r\n"
        f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
    ).encode() + body
