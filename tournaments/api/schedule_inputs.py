from datetime import UTC, datetime
from typing import Any

from rest_framework import serializers

from hapwhite.core.api.inputs import Flag, Input, Items, Whole
from hapwhite.players.api.accounts import Username
from tournaments.rules.choices import MOST_ROUNDS
from tournaments.rules.schedule import LARGEST_CAP, LONGEST_CHECK_IN_MINUTES


class Moment(serializers.DateTimeField):
    """A time with no offset would have to be guessed at."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError("Give the offset too, as in 2030-03-30T19:00:00+01:00.", "invalid")
        return super().enforce_timezone(value)


class RoundTimeInput(Input):
    round = Whole(2, MOST_ROUNDS, help_text="Round 1 goes by the tournament's own `starts_at`.")
    starts_at = Moment()


class RoundTimes(Items):
    """Its value is as a tournament stores it."""

    def to_internal_value(self, data: Any) -> Any:
        given = super().to_internal_value(data)
        times = {str(each["round"]): each["starts_at"].astimezone(UTC).isoformat() for each in given}
        if len(times) < len(given):
            raise serializers.ValidationError("Name each round once.", "invalid")
        return times


class ScheduleSettings(Input):
    starts_at = Moment(
        required=False,
        allow_null=True,
        help_text="It starts by itself then. Every time needs its offset, and lies within five years.",
    )
    check_in_minutes = Whole(
        1,
        LONGEST_CHECK_IN_MINUTES,
        required=False,
        allow_null=True,
        help_text="Only those who check in during this span before the start are paired. An outage in it puts the "
        "start off.",
    )
    round_times = RoundTimes(
        child=RoundTimeInput(),
        max_length=MOST_ROUNDS,
        required=False,
        help_text="The whole list. No round starts by itself before its time.",
    )
    max_entrants = Whole(
        2,
        LARGEST_CAP,
        required=False,
        allow_null=True,
        help_text="Later entrants join a waiting list. It does not bind an organizer's late entry.",
    )


class CheckInInput(Input):
    username = Username(required=False, help_text="For organizers. Left out, it is you.")
    checked_in = Flag(default=True, help_text="False takes a check-in back.")
