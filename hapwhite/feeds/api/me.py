from hapwhite.core.api.operations import Fields, Operation
from hapwhite.feeds.api.endpoints import FeedEndpoint, feed_operation
from hapwhite.feeds.feed_events import player_feed
from hapwhite.feeds.presenters.feed_events import Events
from hapwhite.feeds.presenters.me import Me, me_of
from hapwhite.feeds.services.signing_out import announce_sign_outs
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.presenters.accounts import Account, account_of
from hapwhite.players.services.tokens import sign_out_others


class MeEndpoint(Endpoint):
    tag = "Players"

    @Operation("get_me")
    def get(self) -> Me:
        return me_of(self.player)


class SignOutOthersEndpoint(Endpoint):
    tag = "Players"

    @Operation("sign_out_others")
    def post(self) -> Account:
        """Ends all the caller's tokens but the one that is sent."""
        player = self.token_owner

        def change() -> Account:
            sign_out_others(token=self.token)
            announce_sign_outs([player.pk])
            return account_of(player)

        return self.commit(change)


class MyEventsEndpoint(FeedEndpoint):
    @feed_operation("follow_me", public=False)
    def get(self, query: Fields) -> Events:
        """Every change to the caller's games that the caller did not make."""
        return self.follow(player_feed(self.player.pk), query, while_true=_for_as_long_as_the_token_lasts)


def _for_as_long_as_the_token_lasts() -> bool:
    return True
