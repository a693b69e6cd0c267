"""Who may know of an event, and who may run it."""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Q, QuerySet

from hapwhite.core.refusals import NotFound
from hapwhite.players.access import commentates, is_organizer_of
from hapwhite.players.models import Player
from matches.models import Seat
from tournaments.errors import GuestsBarred, NotYourEvent, TooLateToEnter
from tournaments.models import Contest, Entrant, Event, Round, Tournament
from tournaments.rules.choices import ONGOING_PHASES, RoundState

E = TypeVar("E", bound=Event)


def find_visible(kind: type[E], slug: str, viewer: Player | None) -> E:
    event = kind.objects.visible_to(viewer).filter(slug=slug).first()
    if not isinstance(event, kind):
        raise NotFound
    return event


def find_own(kind: type[E], slug: str, organizer: Player) -> E:
    event = find_visible(kind, slug, organizer)
    if not organizes(organizer, event):
        raise NotYourEvent
    return event


def organizes(player: Player | None, event: Event) -> bool:
    return is_organizer_of(player, event.committee_id)


def rounds_seen_by(viewer: Player | None, tournament: Tournament) -> QuerySet[Round]:
    rounds = tournament.rounds.order_by("number")
    return rounds if organizes(viewer, tournament) else rounds.exclude(state=RoundState.DRAFT)


def check_not_barred(player: Player, event: Event) -> None:
    if isinstance(event, Contest) and event.bar_guests and player.is_guest:
        raise GuestsBarred


def sees_scores(viewer: Player | None, contest: Contest) -> bool:
    if not (contest.hide_scores and contest.is_ongoing):
        return True
    return viewer is not None and organizes(viewer, contest) and not is_ongoing_entrant(viewer, contest.committee_id)


def check_has_seen_no_score(event: Event, newcomers: Iterable[Player]) -> None:
    """An organizer who could read the hidden scores would play knowing what to beat."""
    if isinstance(event, Contest) and event.hide_scores and event.board_set.sessions.exclude(score=None).exists():
        organizers = set(event.committee.organizers.values_list("pk", flat=True))
        if seer := next((each for each in newcomers if each.is_superuser or each.pk in organizers), None):
            raise TooLateToEnter(f"As an organizer, {seer} could see the scores so far, and so can no longer enter.")


def is_ongoing_entrant(player: Player, committee_id: int | None) -> bool:
    """Whether the player is entered in that committee's event while it is not over. Withdrawing changes nothing."""
    entries = Entrant.objects.filter(player=player, event__phase__in=ONGOING_PHASES)
    return committee_id is not None and entries.filter(event__committee_id=committee_id).exists()


def may_commentate(player: Player | None, committee_id: int) -> bool:
    """A commentator may have entered since being invited."""
    return player is not None and commentates(player, committee_id) and not plays_in(player, committee_id)


def plays_in(player: Player, committee_id: int) -> bool:
    """Themselves, or through a player whom they manage."""
    theirs = Q(player=player) | Q(player__manager=player)
    entered = Entrant.objects.filter(theirs, event__committee_id=committee_id)
    return entered.exists() or Seat.objects.filter(theirs, match__committee_id=committee_id).exists()
