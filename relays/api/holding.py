from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.players.api.accounts import Username
from hapwhite.players.api.endpoints import Endpoint
from relays.api.commands import TAG
from relays.models.channel import CHANNEL_LENGTH
from relays.presenters.shapes import Holder
from relays.presenters.tournaments import holder_of
from relays.services.tournaments import hand_over, take_back
from tournaments.access import find_own
from tournaments.models import Tournament


class HolderInput(Input):
    relay = Username(help_text="The account that `hapwhite relay` made.")
    channel = Text(max_length=CHANNEL_LENGTH, help_text="The relay's id for it. ?tournament, typed there, tells both.")


class HolderEndpoint(Endpoint):
    tag = TAG

    @Operation("get_tournament_channel")
    def get(self, slug: str) -> Holder:
        """For its organizers."""
        return holder_of(find_own(Tournament, slug, self.player))

    @Operation("hand_tournament_to_channel", body=HolderInput)
    def post(self, slug: str, body: Fields) -> Holder:
        """The hosts of that one channel may then run it and rule on its matches. Its organizers still may too."""
        tournament = find_own(Tournament, slug, self.player)

        def change() -> Holder:
            hand_over(tournament=tournament, relay=body["relay"], key=body["channel"])
            return holder_of(tournament)

        return self.commit(change)

    @Operation("take_tournament_from_channel", status=204)
    def delete(self, slug: str) -> None:
        """The channel goes on following a public one, with no say in it."""
        take_back(tournament=find_own(Tournament, slug, self.player))
