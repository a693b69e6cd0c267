"""Keeps the results and totals of profiles in step with the matches."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import F

from hapwhite.core import jobs, rows
from hapwhite.core.database import let_moves_in
from matches.loading import lock_match
from matches.models import Match
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.haps import judge
from matches.rules.outcomes import MatchOutcome
from matches.rules.phases import Phase
from profiles.loading import results_in
from profiles.models import Audience, Result, Totals
from profiles.models.results import COUNTS

COUNT_MATCH = "profiles.count_match"
COUNT_OLD_MATCHES = "profiles.count_old_matches"

_COUNTED_AS = {MatchOutcome.WON: "wins", MatchOutcome.LOST: "losses", MatchOutcome.NO_WINNER: "no_winner"}
# Other slow jobs get their turn after this.
_TURN_SECONDS, _MOST_IN_A_TURN = 1, 200

_INTO_TOTALS = f"profiles_totals (player_id, audience, opponent_id, {', '.join(COUNTS)})"
_SUMS = ", ".join(f"{name} = profiles_totals.{name} + excluded.{name}" for name in COUNTS)
_ADDING = f"ON CONFLICT (player_id, audience, opponent_id) DO UPDATE SET {_SUMS}"


@transaction.atomic
def count_match(*, match_id: UUID) -> None:
    """Make a match's results agree with how it stands now."""
    wanted = list(_results_of(lock_match(match_id)))
    if kept := results_in(match_id):
        Result.objects.filter(match=match_id).delete()
    rows.insert(*wanted)
    change_totals(adding=wanted, taking=kept)


def count_old_matches(*, before: UUID | None) -> None:
    """For matches that ended before there were profiles: the newest first, a turn at a time."""
    finished = Match.objects.filter(phase=Phase.FINISHED).order_by("-pk").values_list("pk", flat=True)
    due = list((finished.filter(pk__lt=before) if before else finished)[:_MOST_IN_A_TURN])
    turn_ends = time.monotonic() + _TURN_SECONDS
    for match_id in due:
        count_match(match_id=match_id)
        let_moves_in()
        if match_id == due[-1] or time.monotonic() > turn_ends:
            jobs.schedule(COUNT_OLD_MATCHES, match_id)
            return


def _results_of(loaded: LoadedMatch) -> Iterator[Result]:
    match = loaded.match
    if loaded.phase is not Phase.FINISHED or loaded.is_practice:
        return
    assert match.ended_at, "A finished match has ended."
    rounds = len(loaded.auction().settled) if match.awarded_at and loaded.options.has_odds else 0
    for side in loaded.sides:
        counts = {
            _COUNTED_AS[MatchOutcome.at(side.position, match.winner_position)]: 1,
            **(_board_counts(loaded, side) if match.awarded_at else {}),
        }
        for audience in Audience if match.public else [Audience.SELF]:
            yield Result(
                match=match,
                player_id=side.seat.player_id,
                opponent_id=loaded.opponent_of(side).seat.player_id,
                audience=audience,
                ended_at=match.ended_at,
                timed_at=match.ended_at if match.awarded_at else None,
                rounds_with_odds=rounds,
                **counts,
            )


def _board_counts(loaded: LoadedMatch, side: Side) -> dict[str, int]:
    """A board is clean by its calls, so that neither a waived penalty nor a match without penalties makes it so."""
    verdicts = [judge(loaded.match.deal.boards[number - 1], side.calls[number]) for number in side.boards]
    return {
        "boards": len(verdicts),
        "clean_boards": sum(not (verdict.wrong or verdict.missed) for verdict in verdicts),
        "board_ms": sum(board.elapsed_ms or 0 for board in side.boards.values()),
    }


def change_totals(*, adding: list[Result], taking: list[Result]) -> None:
    gains, losses = _sums(adding), _sums(taking)
    # This locks every row that is to change, and in one order, which rules out deadlock.
    changed = [(*whose, *(gains[whose][name] for name in COUNTS)) for whose in sorted({*gains, *losses})]
    rows.insert_values(_INTO_TOTALS, changed, on_conflict=_ADDING)
    for (player, audience, opponent), lost in losses.items():
        totals = Totals.objects.filter(player=player, audience=audience, opponent=opponent)
        totals.update(**{name: F(name) - amount for name, amount in lost.items()})


def _sums(results: list[Result]) -> defaultdict[tuple[int, str, int], Counter[str]]:
    sums: defaultdict[tuple[int, str, int], Counter[str]] = defaultdict(Counter)
    for result in results:
        counts = {name: getattr(result, name) for name in COUNTS}
        for opponent in (result.player_id, result.opponent_id):
            sums[result.player_id, str(result.audience), opponent].update(counts)
    return sums
