"""What a ruling does to the rest of its tournament, by name."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import Subquery

from hapwhite.players.models import Player
from matches.models.loaded_match import LoadedMatch
from matches.rules.rulings import RulingKind
from rulings.presenters.shapes import TournamentChange
from tournaments.models import Pairing, Tournament
from tournaments.presenters.table_news import has_played
from tournaments.services.outlook import Fixture, Outlook, called_off_since, new_since, outlook_of

RESULT_KINDS = (RulingKind.SET_RESULT, RulingKind.REPLAY)


class Consequences:
    """Make it before the ruling, under the tournament's lock."""

    def __init__(self, loaded: LoadedMatch, kind: RulingKind, ruler: Player) -> None:
        self._match_id, self._before = loaded.match.id, None
        tournaments = Tournament.objects.filter(committee__matches=loaded.match)
        if kind in RESULT_KINDS and (tournament := tournaments.first()):
            self._before = tournament, outlook_of(tournament)
        self.reach_own_match = bool(self._before and _plays_later(self._before[0], self._match_id, ruler))

    def changes(self) -> list[TournamentChange]:
        if self._before is None:
            return []
        tournament, before = self._before
        return _changes(tournament, before, outlook_of(tournament), self._match_id)


def _plays_later(tournament: Tournament, match_id: UUID, ruler: Player) -> bool:
    tables = Pairing.objects.filter(round__tournament=tournament)
    number = tables.filter(has_played(match_id)).values("round__number")
    own = tables.filter(match__seats__player=ruler, decided=False, round__number__gt=Subquery(number))
    return tournament.rules.fixed_by_first_round and own.exists()


def _changes(tournament: Tournament, before: Outlook, after: Outlook, ruled_on: UUID) -> list[TournamentChange]:
    ended = called_off_since(before, after)
    started = [each for each in new_since(before, after) if each.match != ruled_on]
    concerned = {before.winner, after.winner, *(entrant for each in ended + started for entrant in each.players)}
    entrants = tournament.entrants.filter(pk__in=[*filter(None, concerned)]).select_related("player")
    names = {each.pk: str(each) for each in entrants}

    def title(fixture: Fixture) -> str:
        first, second = fixture.players
        return f"Round {fixture.round}: {names[first]} v {names[second]}"

    def standing(outlook: Outlook) -> str:
        if not outlook.finished:
            return "Under way"
        return f"Won by {names[outlook.winner]}" if outlook.winner else "Finished with no winner"

    def rows() -> Iterator[tuple[str, str, str]]:
        for each in ended:
            yield title(each), "Under way" if each.match else "Waiting to start", "Called off"
        for each in started:
            yield title(each), "Not started", "Starts" if after.fixtures[each] else "Waiting to start"
        if after.unforeseen_round and not before.unforeseen_round:
            yield f"Round {after.unforeseen_round - 1}", "Under way", "Complete, and the tournament moves on"
        if (before.finished, before.winner) != (after.finished, after.winner):
            yield tournament.name, standing(before), standing(after)

    return [{"what": what, "before": old, "after": new} for what, old, new in rows()]
