from datetime import datetime
from uuid import UUID

from hapwhite.players.models import Committee, Player
from matches.access import read_visible
from matches.errors import NotInMatch, WrongPhase
from matches.loading import lock_match
from matches.models import Rematch
from matches.models.loaded_match import LoadedMatch
from matches.models.rematch import end_of_series
from matches.rules.phases import Phase
from matches.services.creating import MatchSetup, invite
from matches.services.invitations import accept
from matches.services.saving import in_transaction


@in_transaction
def rematch(*, match_id: UUID, player: Player, arrived_at: datetime, committee: Committee | None = None) -> LoadedMatch:
    """Offer a rematch, accept the opponent's offer, or else return the rematch that is offered or under way."""
    original = read_visible(match_id, player)
    opponent = _opponent_in(original, player)
    # Of two who press at once, the second waits here, and then finds the offer of the first.
    Player.objects.lock([player] if opponent.is_house else [player, opponent])
    last_played, offered = _standing_rematch(match_id)
    if offered is None:
        match = original.match
        own_tiles = next(side.seat.given_tiles for side in original.sides if side.seat.player_id == player.pk)
        setup = MatchSetup(original.options, match.public, match.rated, tiles=own_tiles)
        offered = invite(inviter=player, opponent=opponent, setup=setup, committee=committee)
        Rematch.objects.update_or_create(original_id=last_played, defaults={"match": offered.match})
    elif offered.phase is Phase.INVITED and offered.match.invited_by_id != player.pk:
        return accept(match_id=offered.match.pk, player=player, arrived_at=arrived_at)
    return offered


def _opponent_in(original: LoadedMatch, player: Player) -> Player:
    side = original.side_of(player)
    if side is None:
        raise NotInMatch
    if not original.is_over:
        raise WrongPhase("A rematch can be offered once this match is over.")
    if len(original.sides) == 1:
        raise WrongPhase("Nobody accepted this invitation, so there is nobody to play again. Start a new match.")
    return original.opponent_of(side).seat.player


def _standing_rematch(original_id: UUID) -> tuple[UUID, LoadedMatch | None]:
    """Every match of a series leads to the same one, so the two players meet from whichever result they press."""
    last_played, standing = end_of_series(original_id)
    loaded = lock_match(standing) if standing else None
    # It may have ended since the series was read.
    return _standing_rematch(original_id) if loaded and loaded.is_over else (last_played, loaded)
