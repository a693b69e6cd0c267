"""The one way in which this server calls an address that a user gave. Import it where it is used, as it is heavy."""

import socket
import threading
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from requests_hardened.ip_filter import InvalidIPAddress, filter_host
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry, parse_url

from notices.errors import UnusableUrl
from notices.models.subscription import ADDRESS_LENGTH
from notices.services.channels.channel import Undelivered

CONNECT_SECONDS = 5
ANSWER_SECONDS = 15
# One reason for both, or a hook would tell which names the server's own network has.
NOT_PUBLIC = "That name has no public address."


def check_url(url: str, *, attr: str, schemes: Collection[str] = ("https", "http")) -> None:
    """Refuses early what can never work, and looks up no name. What counts is the check at each connection."""
    try:
        parts = parse_url(requests.Request("POST", url).prepare().url or "")
        host = (parts.host or "").strip("[]")
        if parts.scheme not in schemes or parts.auth or not host or not _is_plain(url):
            raise UnusableUrl(attr=attr)
        with suppress(socket.gaierror):
            number = "127.0.0.1" if f".{host}".rstrip(".").endswith(".localhost") else host
            socket.getaddrinfo(number, None, flags=socket.AI_NUMERICHOST)
            filter_host(number, 0, allow_loopback=settings.WEBHOOKS_LOOPBACK)
    except (requests.RequestException, ValueError):
        raise UnusableUrl(attr=attr) from None


def post(
    url: str, body: bytes, headers: Mapping[str, str], *, gone: Collection[int], query: Mapping[str, str] | None = None
) -> None:
    """`gone` are the statuses by which this kind of receiver says that it wants no more."""
    request = requests.Request("POST", url, {"User-Agent": "Hapwhite", **headers}, data=body, params=query).prepare()
    answer = _answer_to(request)
    if not 200 <= answer.status_code < 300:
        reason = f"It answered with status {answer.status_code}."
        status = answer.status_code
        raise Undelivered(reason, for_good=status in gone, wait=_wait_asked_by(answer), status=status)


def _is_plain(url: str) -> bool:
    """Parsers disagree about backslashes and control characters."""
    return len(url) <= ADDRESS_LENGTH and url.isprintable() and "\\" not in url and bool(urlsplit(url).hostname)


def _answer_to(request: requests.PreparedRequest) -> requests.Response:
    """By an adapter alone. A session would use the environment's proxy, and read a redirect's body to its end."""
    adapter = _Adapter((request.url or "").startswith("https:"), allow_loopback=settings.WEBHOOKS_LOOPBACK)
    try:
        with closing(adapter), adapter.send(request, stream=True, timeout=(CONNECT_SECONDS, ANSWER_SECONDS)) as answer:
            return answer
    except InvalidIPAddress:
        raise Undelivered(NOT_PUBLIC) from None
    except requests.Timeout:
        raise Undelivered("It did not answer in time.") from None
    except requests.exceptions.SSLError:
        raise Undelivered("Its certificate or its TLS is not valid.") from None
    except (requests.RequestException, ValueError) as error:
        unknown_name = isinstance(error.__cause__, socket.gaierror)
        raise Undelivered(NOT_PUBLIC if unknown_name else "The connection failed, or ended with no answer.") from None


def _wait_asked_by(answer: requests.Response) -> timedelta:
    try:
        return timedelta(seconds=Retry().parse_retry_after(answer.headers.get("Retry-After", "0")))
    except (InvalidHeader, ValueError, OverflowError):
        return timedelta()


class _Adapter(IPFilterAdapter):
    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        pool.ConnectionCls = type("Connection", (_HangsUp, pool.ConnectionCls), {})
        return pool


class _HangsUp:
    """A timeout starts anew with each byte, so a receiver that drips its headers could keep a thread for good."""

    sock: socket.socket

    def getresponse(self) -> Any:
        timer = threading.Timer(ANSWER_SECONDS + 1, _hang_up, [self.sock])
        timer.daemon = True
        timer.start()
        try:
            return super().getresponse()  # type: ignore[misc]
        finally:
            timer.cancel()


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
