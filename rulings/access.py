"""What a caller is to a match, when it comes to watching it and ruling on it."""

from dataclasses import dataclass

from hapwhite.players.access import is_organizer_of
from hapwhite.players.models import Player
from matches.access import seen_by
from matches.models.loaded_match import LoadedMatch, Side
from rulings.errors import HasASeat, StillAnEntrant
from tournaments.access import is_ongoing_entrant, may_commentate
from tournaments.errors import NotYourEvent


@dataclass(frozen=True)
class Role:
    player: Player | None
    side: Side | None
    may_rule: bool
    may_watch: bool

    def check_may_rule(self) -> None:
        if not self.may_rule:
            raise HasASeat if self.side else NotYourEvent

    def check_may_watch(self) -> None:
        if not self.may_watch:
            self.check_may_rule()
            raise StillAnEntrant


def role_in(loaded: LoadedMatch, player: Player | None) -> Role:
    """Refuses a caller who may not know of the match."""
    side, committee_id = seen_by(loaded, player).side_of(player), loaded.match.committee_id
    if side or not (player and committee_id):
        return Role(player, side, may_rule=False, may_watch=False)
    if not is_organizer_of(player, committee_id):
        return Role(player, None, may_rule=False, may_watch=may_commentate(player, committee_id))
    return host_role(loaded, player)


def host_role(loaded: LoadedMatch, host: Player) -> Role:
    """For someone who is known to have a say in this match: an organizer, or the moderator of its channel."""
    if side := loaded.side_of(host):
        return Role(host, side, may_rule=False, may_watch=False)
    return Role(host, None, may_rule=True, may_watch=not is_ongoing_entrant(host, loaded.match.committee_id))
