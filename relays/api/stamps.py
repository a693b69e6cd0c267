from datetime import datetime
from typing import Any, TypedDict
from uuid import UUID

from rest_framework import serializers

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields
from hapwhite.players.api.endpoints import Endpoint
from matches.api.moves import move
from relays.services.chat_clock import note_shown


class Stamp(serializers.DateTimeField):
    """To the millisecond. With no zone it could be hours out, and take a board's time down to nothing."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError("Give the time with its zone, like 2030-01-31T12:00:00.000Z.", "invalid")
        return super().enforce_timezone(value)

    def to_internal_value(self, value: Any) -> datetime:
        stamp = super().to_internal_value(value)
        return stamp.replace(microsecond=stamp.microsecond // 1000 * 1000)


class ShownInput(Input):
    at = Stamp(help_text="The chat service's stamp on the message with the board's picture.")


class Shown(TypedDict):
    """`counted` is false if the stamp is ignored. `elapsed_ms` is the board's time, once it has one."""

    counted: bool
    elapsed_ms: int | None


class ShownEndpoint(Endpoint):
    tag = "Chat"

    @move("note_board_shown", ShownInput)
    def post(self, match_id: UUID, number: int, body: Fields) -> Shown:
        """For a relay, acting as the player. With the `sent_at` of the Gyul, the board is timed by the two stamps.

        Its time is then their difference, but never below 0 or above the server's own measure. Stamps count only if
        the relay also manages the opponent, or organizes the match, or the opponent is the house.

        The first stamp stands. One that comes after the Gyul puts the time right, and a verdict is told again. It is
        ignored once the tiles are awarded, the board was ruled on or the match is over, and also if it is over a
        minute after the opening for a player who is signed in elsewhere.
        """

        def change() -> Shown:
            noted = note_shown(match_id=match_id, player=self.player, sender=self.token.player, number=number, **body)
            if not noted.new:
                self.count_against_rate()
            return {"counted": noted.counted, "elapsed_ms": noted.board.elapsed_ms}

        return self.commit(change)
