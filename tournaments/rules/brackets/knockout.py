"""The rules of a format that is played as a bracket."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from tournaments.rules.brackets import first_round
from tournaments.rules.brackets.layout import Bracket, BracketSide, Place
from tournaments.rules.brackets.seating import foresee, is_called_for
from tournaments.rules.field import Field, Onward, Table
from tournaments.rules.format import Format
from tournaments.rules.standings import Standing, by_points

RANKED_BY = "who is still in, the unbeaten first, then how far each got, wins, opponents' wins and seeding"


class _Reach(NamedTuple):
    """How far an entrant has come."""

    height: float = 0
    # Whether they were beaten before their last table.
    dropped: bool = False


class Knockout(NamedTuple):
    # From a field's `round_count`, `third_place` and `laid_out_as_in_1_1`.
    lay_out: Callable[[int, bool, bool], Bracket]

    def as_format(self, name: str, description: str) -> Format:
        return Format(
            name=name,
            description=description,
            is_over=self.is_over,
            pair=self.pair,
            standings=self.standings,
            ranked_by=RANKED_BY,
            shared_places=self.shared_places,
            winner=self.champion,
            yet_to_play=self.yet_to_play,
            with_newcomers=self.with_newcomers,
            can_pair_early=self.can_pair_early,
            lay_out=self.lay_out,
        )

    def pair(self, field: Field) -> list[Table]:
        if not field.rounds:
            return first_round.draw(field.active)
        next_round = (table for place, table in self._ahead(field) if place.round == len(field.rounds) + 1)
        return [table for table in next_round if table.players or not table.decided]

    def is_over(self, field: Field) -> bool:
        return not (any(table.players for _, table in self._ahead(field)) if field.rounds else field.active)

    def can_pair_early(self, field: Field) -> bool:
        return any(len(table.players) == 2 for _, table in self._ahead(field))

    def with_newcomers(self, field: Field, draft: Sequence[Table]) -> list[Table]:
        return first_round.with_newcomers(field, draft, len(self._bracket(field).stages[0].feeds))

    def champion(self, field: Field) -> int | None:
        return _champion(self._bracket(field), self._tables(field)) if field.rounds else None

    def yet_to_play(self, field: Field) -> set[int]:
        if not field.rounds:
            return set(field.active)
        seated = {entrant for _, table in self._ahead(field) for entrant in table.players}
        return seated - field.withdrawn

    def _still_in(self, field: Field) -> set[int]:
        """Those who can still be champion."""
        if not field.rounds:
            return set(field.active)
        bracket, tables = self._bracket(field), self._tables(field)
        playing = {
            entrant
            for place, table in tables.items()
            if table.sends_on is None and bracket.stage_at[place].side != BracketSide.THIRD_PLACE
            for entrant in table.players
        }
        return playing.union(filter(None, [_champion(bracket, tables)])) - field.withdrawn

    def standings(self, field: Field) -> list[Standing]:
        reach, still_in = self._reach(field), self._still_in(field)

        def rank(row: Standing) -> tuple[float, ...]:
            height, dropped = reach[row.entrant]
            losses = row.losses if row.entrant in still_in else inf
            if field.ranked_as_in_1_1:
                return losses, -height
            # A bye takes a player on, but never past someone who is as well placed and has won a match.
            return losses, row.entrant in still_in and not row.wins, -height, dropped, -row.wins, -row.opponent_wins

        return sorted(by_points(field), key=rank)

    def shared_places(self, field: Field) -> dict[int, int]:
        reach = self._reach(field)
        best: dict[float, int] = {}
        ranked = enumerate((row.entrant for row in self.standings(field)), 1)
        return {entrant: best.setdefault(reach[entrant].height, rank) for rank, entrant in ranked}

    def _reach(self, field: Field) -> dict[int, _Reach]:
        reach = dict.fromkeys(field.seeded, _Reach())
        beaten: set[int | None] = set()
        for number, tables in enumerate(field.rounds, 1):
            bracket = self._bracket(field)
            for table in tables:
                place, onward = Place(number, table.number), table.sends_on or Onward(None, None)
                height = bracket.stage_at[place].height
                for each in table.players:
                    won = each == onward.winner
                    reach[each] = _Reach(bracket.height_of_winner(place) if won else height, each in beaten)
                beaten.add(onward.loser)
        return reach

    def _bracket(self, field: Field) -> Bracket:
        return self.lay_out(field.round_count, field.third_place, field.laid_out_as_in_1_1)

    def _tables(self, field: Field) -> dict[Place, Table]:
        return foresee(self._bracket(field), field)

    def _ahead(self, field: Field) -> list[tuple[Place, Table]]:
        return [(place, table) for place, table in self._tables(field).items() if place.round > len(field.rounds)]


def _champion(bracket: Bracket, tables: dict[Place, Table]) -> int | None:
    finals = [stage.places[0] for stage in bracket.stages if stage.is_final]
    last = tables[max(place for place in finals if is_called_for(bracket, place, tables.__getitem__))]
    return last.winner
