"""Gives a player who wants to play now the nearest in rating of those who wait, or else has them wait."""

from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Abs, Coalesce

from hapwhite.core import clock
from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Block, Player
from hapwhite.players.services.accounts import check_not_deleted
from matches.feed_events import MatchFeedEvent
from matches.loading import lock_match
from matches.models import Match, PairingLock, QuickWait, Rating
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import UNDER_WAY, Cancellation, Phase
from matches.rules.quick import LIVE
from matches.rules.skill import Skill
from matches.services.creating import MatchSetup, begin, check_room_for_another, create, take_seat
from matches.services.endings import call_off
from matches.services.quick_waits import begin_wait, has_turned_to_another_match, note_sign_of_life
from matches.services.saving import save


@publishing_last()
def pair_quickly(*, player: Player, public: bool, rated: bool) -> LoadedMatch:
    """Whoever asks again gets the match that they have, so nobody waits in two places or is paired twice."""
    PairingLock.objects.select_for_update().get_or_create(pk=1)
    Player.objects.lock([player])
    check_not_deleted(player)
    rated = rated and public and not player.is_guest
    own = _own_match(player)
    if own and own.phase is not Phase.INVITED:
        return own
    found = _nearest_wait(player, public)
    if own and not found and (own.match.public, own.match.rated) == (public, rated) and _prolong(own):
        return own
    if own:
        call_off(own, Cancellation.WITHDRAWN, by=own.sides[0])
        save(own)
    loaded = _join(found, player, rated) if found else _wait(player, MatchSetup(LIVE, public, rated, quick=True))
    save(loaded)
    return loaded


def _own_match(player: Player) -> LoadedMatch | None:
    """One in which only the opponent has boards left does not count: they may have walked away from it."""
    unfinished = Match.objects.filter(quick=True, seats__player=player, phase__in=[Phase.INVITED, *UNDER_WAY])
    for match_id in list(unfinished.order_by("-id").values_list("pk", flat=True)):
        loaded = lock_match(match_id)
        if not loaded.is_over and (loaded.phase is not Phase.SOLVING or loaded.side_of(player) in loaded.awaited()):
            return loaded
    return None


def _nearest_wait(player: Player, public: bool) -> LoadedMatch | None:
    for match_id in _nearest_first(_waits_open_to(player, public), player):
        loaded = lock_match(match_id)
        # Its player may have cancelled since the list was read.
        if loaded.phase is Phase.INVITED and _has_time_left(loaded):
            return loaded
    return None


def _waits_open_to(player: Player, public: bool) -> QuerySet[QuickWait]:
    """As for an invitation, a block on a manager holds for their managed players too."""
    blocked = player.blocks.values("blocked")
    blockers = Block.objects.filter(blocked__in=[player.pk, player.manager_id or player.pk]).values("player")
    unwanted = Q(pk=player.pk) | Q(pk__in=blockers) | Q(pk__in=blocked) | Q(manager__in=blocked)
    return QuickWait.objects.filter(
        ~has_turned_to_another_match(),
        lapses_at__gt=clock.now(),
        match__quick=True,
        match__phase=Phase.INVITED,
        match__public=public,
        match__invited_by__in=Player.objects.filter(is_bot=player.is_bot).exclude(unwanted),
    )


def _nearest_first(waits: QuerySet[QuickWait], player: Player) -> list[UUID]:
    """Of two who are as near, the one who has waited longer."""
    unrated = float(Skill().rating)
    own = Rating.objects.filter(player=player).values_list("rating", flat=True).first() or unrated
    theirs = Subquery(Rating.objects.filter(player=OuterRef("match__invited_by")).values("rating"))
    return list(waits.order_by(Abs(Coalesce(theirs, unrated) - own), "pk").values_list("pk", flat=True))


def _has_time_left(loaded: LoadedMatch) -> bool:
    return loaded.match.deadline is None or loaded.match.deadline > clock.now()


def _prolong(loaded: LoadedMatch) -> bool:
    return _has_time_left(loaded) and note_sign_of_life(match_id=loaded.match.pk)


def _join(loaded: LoadedMatch, player: Player, rated: bool) -> LoadedMatch:
    loaded.match.rated &= rated
    take_seat(loaded, player)
    begin(loaded)
    return loaded


def _wait(player: Player, setup: MatchSetup) -> LoadedMatch:
    check_room_for_another(player)
    loaded = create(setup, [player], invited_by=player, committee=None)
    begin_wait(loaded)
    loaded.announce(MatchFeedEvent.INVITED, by=loaded.sides[0])
    return loaded
