from hapwhite.core.api.operations import Operation
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.errors import UnknownPlayer
from hapwhite.players.models import Player
from hapwhite.players.presenters.accounts import Profile, profile_of
from hapwhite.players.services.accounts import find_player


class ProfileEndpoint(Endpoint):
    tag = "Players"

    @Operation("get_player", public=True)
    def get(self, username: str) -> Profile:
        """Anybody's names. Their results are at `players/{username}/stats/`."""
        return profile_of(player_at(username))


def player_at(username: str) -> Player:
    """The player whom a path names."""
    try:
        return find_player(username, attr="username")
    except UnknownPlayer:
        raise NotFound from None
