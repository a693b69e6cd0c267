from datetime import datetime
from uuid import UUID

from hapwhite.players.access import has_blocked
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import check_not_deleted
from matches.access import lock_as_player, seen_by
from matches.errors import Blocked, InvitationTaken, MatchOver, NotYourInvitation
from matches.loading import lock_match
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import Cancellation, Phase
from matches.services import timing
from matches.services.creating import begin, take_seat
from matches.services.endings import call_off
from matches.services.quick_waits import has_lapsed
from matches.services.saving import in_transaction, save

INVITER, INVITEE = 0, 1


@in_transaction
def accept(*, match_id: UUID, player: Player, arrived_at: datetime) -> LoadedMatch:
    loaded = lock_match(match_id)
    side = loaded.side_of(player)
    # Also for a private match: whoever has the id of what was an open invitation was meant to know of it.
    if side is None and loaded.match.open_invitation and loaded.match.started_at:
        raise InvitationTaken
    seen_by(loaded, player)
    if not (side or loaded.match.open_invitation):
        raise NotYourInvitation
    timing.admit_move(loaded, arrived_at, Phase.INVITED)
    if has_lapsed(loaded, arrived_at):
        raise MatchOver("This invitation was to play right now, and its maker has left.")
    if side is None:
        if has_blocked(loaded.sides[INVITER].seat.player_id, player):
            raise Blocked
        check_not_deleted(player)
        take_seat(loaded, player)
    elif side.position != INVITEE:
        raise NotYourInvitation("You cannot accept your own invitation. Send its link to someone else.")
    begin(loaded)
    save(loaded)
    return loaded


def decline(*, match_id: UUID, player: Player, arrived_at: datetime) -> LoadedMatch:
    return _call_off_as(INVITEE, Cancellation.DECLINED, match_id, player, arrived_at)


def cancel(*, match_id: UUID, player: Player, arrived_at: datetime) -> LoadedMatch:
    return _call_off_as(INVITER, Cancellation.WITHDRAWN, match_id, player, arrived_at)


@in_transaction
def _call_off_as(position: int, why: Cancellation, match_id: UUID, player: Player, arrived_at: datetime) -> LoadedMatch:
    loaded, side = lock_as_player(match_id, player)
    timing.admit_move(loaded, arrived_at, Phase.INVITED)
    if side.position != position:
        raise NotYourInvitation
    call_off(loaded, why, by=side)
    save(loaded)
    return loaded
