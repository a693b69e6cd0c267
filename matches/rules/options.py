"""What can be set for a match. Each option is declared once, as a field of `Options`.

The API's input, the view, the admin's form, the record and its verifier all go by these declarations.
"""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from matches.rules.deal import CARDS
from matches.rules.house import HousePace, HouseSkill
from matches.rules.option_kinds import Kind, OneOf, Seconds, SecondsOrNone, Split, Switch
from matches.rules.perfect.stages import SOLVED_ROUNDS

SHORTEST_DEADLINE_SECONDS = 5
LONGEST_DEADLINE_SECONDS = 30 * 24 * 3600
LARGEST_PENALTY_SECONDS = 3600
INVITATION_SECONDS = 7 * 24 * 3600

_DEADLINE = Seconds(SHORTEST_DEADLINE_SECONDS, LONGEST_DEADLINE_SECONDS, in_minutes=True)
_READY = SecondsOrNone(SHORTEST_DEADLINE_SECONDS, LONGEST_DEADLINE_SECONDS)
_ROUNDS = Split(len(CARDS), f"The rounds must add up to {len(CARDS)} cards, as [2, 2, 4] does.")
_PENALTY = Seconds(0, LARGEST_PENALTY_SECONDS)
_SKILL = OneOf(HouseSkill)


class Option(NamedTuple):
    kind: Kind
    # In an organizer's words.
    label: str
    # Shown only in a match against the house.
    house_only: bool = False
    # A match with any but the usual value is unrated.
    unrates: bool = False


class Options(NamedTuple):
    """A default must never change: it is the value of every match that was stored before its option existed."""

    rounds: Annotated[tuple[int, ...], Option(_ROUNDS, "Cards in each round")] = (2, 2, 4)
    penalty_seconds: Annotated[int, Option(_PENALTY, "Seconds of penalty", unrates=True)] = 400
    solve_seconds: Annotated[int, Option(_DEADLINE, "Time for the boards")] = 48 * 3600
    move_seconds: Annotated[int, Option(_DEADLINE, "Time for a move")] = 24 * 3600
    ready_seconds: Annotated[int | None, Option(_READY, "Time to say ready")] = None
    house_pace: Annotated[HousePace, Option(OneOf(HousePace), "The house's pace", house_only=True)] = HousePace.STEADY
    house_skill: Annotated[HouseSkill, Option(_SKILL, "How well the house bids", house_only=True)] = HouseSkill.CASUAL
    show_odds: Annotated[bool, Option(Switch(), "Show the odds during the match")] = True
    allow_numbers: Annotated[bool, Option(Switch(), "Let players show numbers on the pieces")] = True

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Options":
        """From JSON that has been checked. What it leaves out is usual."""
        values: dict[str, Any] = {name: OPTIONS[name].kind.read(value) for name, value in stored.items()}
        return cls(**values)

    @property
    def has_odds(self) -> bool:
        return self.rounds == SOLVED_ROUNDS

    @property
    def house_is_perfect(self) -> bool:
        return self.house_skill is HouseSkill.PERFECT and self.has_odds

    @property
    def may_be_rated(self) -> bool:
        return all(getattr(self, name) == getattr(USUAL, name) for name, option in OPTIONS.items() if option.unrates)


USUAL = Options()
OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0] for name, hint in get_type_hints(Options, include_extras=True).items()
}


def options_in_play(*, with_house: bool) -> dict[str, Option]:
    return {name: option for name, option in OPTIONS.items() if with_house or not option.house_only}
