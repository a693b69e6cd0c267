from typing import TypedDict
from uuid import UUID

from hapwhite.core.api.inputs import Input, Text, Whole
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.players.api.endpoints import Endpoint
from notices.api.webhooks import end
from notices.loading import own
from notices.models.subscription import ADDRESS_LENGTH
from notices.presenters.subscriptions import PushDevice, device_view
from notices.services import push_keys
from notices.services.subscribing import add_device, vet_device


class PushKeysInput(Input):
    p256dh = Text(max_length=100)
    auth = Text(max_length=30)


class DeviceInput(Input):
    endpoint = Text(max_length=ADDRESS_LENGTH)
    keys = PushKeysInput()
    expirationTime = Whole(0, 2**53, required=False, allow_null=True, help_text="Ignored.")  # noqa: N815 - Browsers'.


class ServerPushKey(TypedDict):
    key: str


class PushKeyEndpoint(Endpoint):
    tag = "Notices"

    @Operation("get_push_key", public=True, lane=Lane.SLOW)
    def get(self) -> ServerPushKey:
        """The `applicationServerKey` for a browser's push subscription."""
        return {"key": push_keys.public_key()}


class DevicesEndpoint(Endpoint):
    tag = "Notices"

    @Operation("add_push_device", body=DeviceInput, status=201, lane=Lane.SLOW)
    def post(self, body: Fields) -> PushDevice:
        """Takes a browser's `PushSubscription` as JSON. It gets notices until the caller's token ends.

        A player can have 10.
        """
        fields = {"owner": self.token_owner, "token": self.token, "endpoint": body["endpoint"], **body["keys"]}
        vet_device(endpoint=body["endpoint"], **body["keys"])
        return self.commit(lambda: device_view(add_device(**fields), self.token.pk))


class DeviceEndpoint(Endpoint):
    tag = "Notices"

    @Operation("end_push_device", status=204, lane=Lane.SLOW)
    def delete(self, device_id: UUID) -> None:
        end(own(self.token_owner).devices(), device_id)
