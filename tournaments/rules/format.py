from collections.abc import Callable, Sequence
from typing import NamedTuple

from tournaments.rules.brackets.layout import Bracket
from tournaments.rules.field import Field, Table, rounds_to_one_winner
from tournaments.rules.newcomers import in_free_seats
from tournaments.rules.standings import Standing, by_points, leader


class Format(NamedTuple):
    """All that differs between formats. Callers go by these fields, and never by which format it is."""

    # As the API and the database spell it.
    name: str
    # For an organizer who is choosing one.
    description: str
    # These two are asked only when every round so far is complete, or else `pair` when `can_pair_early`.
    is_over: Callable[[Field], bool]
    pair: Callable[[Field], list[Table]]
    # From the number of entrants.
    usual_round_count: Callable[[int], int] = rounds_to_one_winner
    standings: Callable[[Field], list[Standing]] = by_points
    # How `standings` ranks, in the words that follow "Rank follows".
    ranked_by: str = "wins plus byes, then the wins of one's opponents, then seeding"
    winner: Callable[[Field], int | None] = leader
    # For a format in which several go out at one stage: the best rank among them, for each entrant.
    shared_places: Callable[[Field], dict[int, int]] | None = None
    # Who has a round to come, unless it is over.
    yet_to_play: Callable[[Field], set[int]] = lambda field: set(field.active)
    # A draft that was paired by hand, with seats for those whom it lacks.
    with_newcomers: Callable[[Field, Sequence[Table]], list[Table]] = in_free_seats
    most_entrants: int | None = None
    # Whether the organizer may say how many rounds there are.
    takes_round_count: bool = False
    takes_third_place: bool = False
    # Whether a draft is paired again when a result changes or someone withdraws.
    pairs_by_standings: bool = False
    # Whether a bye is a point that others never get. A round then has one at most, and `with_newcomers` sees to that.
    byes_are_rationed: bool = False
    # For a bracket: its shape, from a field's `round_count`, `third_place` and `laid_out_as_in_1_1`.
    lay_out: Callable[[int, bool, bool], Bracket] | None = None
    # For a format that can be released rolling: whether a round that is not yet drawn has a match that could start.
    can_pair_early: Callable[[Field], bool] | None = None

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def fixed_by_first_round(self) -> bool:
        """Whether later rounds follow from the first one's tables, so that none takes a newcomer or a hand pairing."""
        return self.lay_out is not None

    def places(self, field: Field) -> dict[int, int]:
        """Once it is over, each entrant's place for a season. The winner is first, even below a leader who left."""
        if self.shared_places:
            return self.shared_places(field)
        winner = self.winner(field)
        ranked = sorted((row.entrant for row in self.standings(field)), key=lambda entrant: entrant != winner)
        return {entrant: place for place, entrant in enumerate(ranked, 1)}

    def may_pair_by_hand(self, round_number: int) -> bool:
        return round_number == 1 or not self.fixed_by_first_round
