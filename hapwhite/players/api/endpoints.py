from drf_spectacular.utils import OpenApiParameter

from hapwhite.core.api.endpoints import BaseEndpoint
from hapwhite.players.errors import NotWhileActing
from hapwhite.players.models import Player, Token


class Endpoint(BaseEndpoint):
    """An endpoint that knows its caller as a player."""

    header_parameters: tuple[OpenApiParameter, ...] = (
        OpenApiParameter(
            "Acting-As",
            str,
            OpenApiParameter.HEADER,
            description="The percent-encoded username of one of the caller's managed players.",
        ),
    )

    @property
    def viewer(self) -> Player | None:
        """The caller of a public route, who may have sent no token."""
        return self.request.user if isinstance(self.request.user, Player) else None

    @property
    def player(self) -> Player:
        assert self.viewer, "A public route asks for `viewer`."
        return self.viewer

    @property
    def token(self) -> Token:
        assert isinstance(self.request.auth, Token), "A public route may have no token."
        return self.request.auth

    @property
    def token_owner(self) -> Player:
        """The caller of a route about the account itself, which is closed to managed players."""
        if self.player.manager_id:
            raise NotWhileActing
        return self.player
