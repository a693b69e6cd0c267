"""The API's conventions: tokens, idempotency keys, pages and feeds."""

import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from threading import Event
from typing import Any
from urllib.parse import quote

import httpx

from hapwhite_client._errors import not_from_hapwhite
from hapwhite_client._retries import send_until_answered
from hapwhite_client.shapes import FeedEvent

API_PATH = "/api/v1/"
# Below the 30 s after which many proxies cut a silent connection.
WAIT_SECONDS = 25


@dataclass
class Connection:
    http: httpx.Client
    timeout: float
    patience: float
    token: str | None = field(repr=False)
    acting_as: str | None = None
    closed: Event = field(default_factory=Event)

    def get(self, path: str, /, **query: object) -> Any:
        return _json(self.send("GET", path, params=given(**query)))

    def post(self, path: str, body: Mapping[str, object] | None = None, *, key: str | None = None) -> Any:
        return _json(self.send("POST", path, json=body, key=key))

    def delete(self, path: str) -> None:
        self.send("DELETE", path)

    def upload(self, path: str, name: str, content: bytes, /, **fields: object) -> Any:
        return _json(self.send("POST", path, files={"file": (name, content)}, data=given(**fields)))

    def download(self, path: str, /, **query: object) -> bytes:
        return self.send("GET", path, params=given(**query)).content

    def pages(self, path: str, /, **query: object) -> Iterator[Any]:
        while True:
            page = self.get(path, **query)
            yield from page["results"]
            if not page.get("next"):
                return
            # Only the query: `next` has the server's public address, which may not be the one this client was given.
            query = dict(httpx.URL(page["next"]).params)

    def events(self, path: str, after: int, *, follow: bool) -> Iterator[FeedEvent]:
        while True:
            events = self.poll(path, after, WAIT_SECONDS if follow else 0)
            yield from events
            if events:
                after = events[-1]["id"]
            elif not follow:
                return

    def poll(self, path: str, after: int, wait: float) -> list[FeedEvent]:
        answer = self.send("GET", path, params={"after": after, "wait": wait}, wait=wait)
        return list(_json(answer)["results"])

    def send(
        self, method: str, path: str, *, key: str | None = None, wait: float = 0, **content: Any
    ) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if self.acting_as is not None:
            headers["Acting-As"] = segment(self.acting_as)
        if method == "POST":
            headers["Idempotency-Key"] = key or str(uuid.uuid4())
        timeout = httpx.Timeout(self.timeout, read=self.timeout + wait)
        request = self.http.build_request(method, path, headers=headers, timeout=timeout, **content)
        request.read()
        return send_until_answered(self.http, request, self.patience, self.closed)


class Routes:
    def __init__(self, connection: Connection) -> None:
        self._api = connection


def given(**fields: object) -> dict[str, Any]:
    """What the caller left as None is left to the server's default."""
    return {name: value for name, value in fields.items() if value is not None}


def segment(name: object) -> str:
    return quote(str(name), safe="")


def _json(answer: httpx.Response) -> Any:
    try:
        return answer.json()
    except ValueError:
        raise not_from_hapwhite(answer) from None
