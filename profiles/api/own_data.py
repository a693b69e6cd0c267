from collections.abc import Iterator
from typing import cast

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import compress_sequence
from limits import RateLimitItemPerHour

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import Rate, address_of
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.presenters.accounts import Profile, profile_of
from profiles.presenters.export import AccountExport, export_of
from profiles.services import deleting
from profiles.services.erasing import erase_names
from profiles.services.judging import judge_recent_bids

EXPORTS = Rate("exports", RateLimitItemPerHour(20))


class DeletionInput(Input):
    password = Text(max_length=1024, trim_whitespace=False, allow_blank=True, default="", help_text="If it has one.")


class ExportEndpoint(Endpoint):
    tag = "Players"

    @Operation("export_me", lane=Lane.HEAVY, rate=EXPORTS)
    def get(self) -> AccountExport:
        """The caller's account and all their games, with a record of each match that is over, as one file.

        It holds nothing that the caller could not read from another route, and no password, token or webhook secret.
        It is sent as it is made. If the server fails meanwhile, the connection breaks and the JSON has no end.
        """
        pieces = self._pieces() if self.request.method == "GET" else iter(())
        headers = {"Content-Disposition": content_disposition_header(True, f"hapwhite-{self.player.username}.json")}
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            pieces, headers["Content-Encoding"] = compress_sequence(pieces), "gzip"
        return cast(AccountExport, StreamingHttpResponse(pieces, content_type="application/json", headers=headers))

    def _pieces(self) -> Iterator[bytes]:
        judge_recent_bids(player=self.player, viewer=self.player)
        yield from export_of(self.player, self.token)


class DeleteEndpoint(Endpoint):
    tag = "Players"

    @Operation("delete_me", body=DeletionInput, lane=Lane.SLOW)
    def post(self, body: Fields) -> Profile:
        """Concedes what is under way, and ends the account for good. Answers with the made-up name that is left.

        It withdraws from events, and removes best scores, sprints, the e-mail address, devices, webhooks, blocks and
        the words of the caller's reviews. Opponents keep their results, ratings and records, against "Deleted
        player". What others wrote stays, and so do the words of rulings. The username is free at once.

        The token ends with it, so a repeat gets a 401.
        """
        deleting.check_password(player=self.player, password=body["password"], address=address_of(self.request))
        left = self.commit(lambda: profile_of(deleting.delete_account(player=self.player, token=self.token)))
        erase_names(player_id=self.player.pk)
        return left
