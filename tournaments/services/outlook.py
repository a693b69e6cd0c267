"""Which matches a tournament has on or is about to start, and who wins it. A ruling's preview compares two."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from matches.models import Match
from matches.rules import phases
from tournaments.loading import read_tournament
from tournaments.models import Pairing, Tournament
from tournaments.rules.choices import Phase, Release, RoundState
from tournaments.rules.field import Players
from tournaments.services import rounds
from tournaments.services.may_start import is_moving, tables_that_may_start

# The next round of a larger field is slow to pair, and too long to read.
MOST_ENTRANTS_FORESEEN = 256


class Fixture(NamedTuple):
    round: int
    players: Players
    # None until it starts.
    match: UUID | None = None


class Outlook(NamedTuple):
    # Whether each is under way or starts at once, as opposed to waiting.
    fixtures: dict[Fixture, bool]
    finished: bool
    winner: int | None
    # The number of a round that comes next, but is not worked out here.
    unforeseen_round: int | None = None


def outlook_of(tournament: Tournament) -> Outlook:
    """Under the tournament's lock. It includes what the job that advances it has yet to do."""
    tournament.refresh_from_db()
    now = Outlook(dict(_fixtures(tournament)), tournament.phase == Phase.FINISHED, tournament.winner_id)
    may_draw = rounds.all_complete(tournament) or tournament.release == Release.ROLLING
    if not (is_moving(tournament) and may_draw) or rounds.draft_of(tournament):
        return now
    if tournament.entrants.count() > MOST_ENTRANTS_FORESEEN:
        return now._replace(unforeseen_round=tournament.rounds.count() + 1 if rounds.all_complete(tournament) else None)
    return _with_rounds_to_come(tournament, now)


def _fixtures(tournament: Tournament) -> Iterator[tuple[Fixture, bool]]:
    starting = set(tables_that_may_start(tournament).values_list("pk", flat=True))
    tables = Pairing.objects.filter(
        Q(match=None) | Q(next_match_due=True) | Q(match__phase__in=phases.UNDER_WAY),
        round__tournament=tournament,
        round__state=RoundState.RELEASED,
        decided=False,
        second__isnull=False,
    )
    columns = "pk", "round__number", "first", "second", "match", "next_match_due"
    for pk, number, first, second, match, is_due in tables.order_by("round__number", "table").values_list(*columns):
        under_way = None if is_due else match
        yield Fixture(number, (first, second), under_way), bool(under_way) or pk in starting


def _with_rounds_to_come(tournament: Tournament, now: Outlook) -> Outlook:
    rules, field, fixtures = tournament.rules, read_tournament(tournament.pk).field, dict(now.fixtures)
    while True:
        if all(table.decided for tables in field.rounds for table in tables):
            if rules.is_over(field):
                return Outlook({}, finished=True, winner=rules.winner(field))
        elif not (tournament.release == Release.ROLLING and rules.can_pair_early and rules.can_pair_early(field)):
            break
        number, tables = len(field.rounds) + 1, tuple(rules.pair(field))
        if tournament.release == Release.MANUAL or not tournament.round_is_due(number):
            break
        fixtures |= {Fixture(number, table.players): True for table in tables if len(table.players) == 2}
        field = replace(field, rounds=(*field.rounds, tables))
    return now._replace(fixtures=fixtures)


def called_off_since(before: Outlook, after: Outlook) -> list[Fixture]:
    """Not those that have merely finished, or gone from waiting to playing."""
    gone = [each for each in before.fixtures if each not in after.fixtures]
    matches = Match.objects.filter(pk__in=[each.match for each in gone if each.match], phase=phases.Phase.CANCELLED)
    cancelled, still_on = set(matches.values_list("pk", flat=True)), {each[:2] for each in after.fixtures}
    return [each for each in gone if each.match in cancelled or not (each.match or each[:2] in still_on)]


def new_since(before: Outlook, after: Outlook) -> list[Fixture]:
    was_starting = {each[:2] for each, starts in before.fixtures.items() if starts and not each.match}
    new = [each for each, starts in after.fixtures.items() if before.fixtures.get(each) != starts]
    return [each for each in new if each[:2] not in was_starting]
