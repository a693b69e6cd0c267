"""What the server sends notices to, on loopback: a web server, a browser's push subscription and a mail server."""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64encode
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.servers import free_port

DISCORD_PATH = "/api/webhooks/123456789012345678/its-token"


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Received(self.path, headers, body, time.time()))
        if callable(self.server.status):
            self.server.status(self)
            return
        self.send_response(self.server.status)
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Answers with `status` and `headers`. A `status` that is a function is given the request, to answer as it will."""

    request_queue_size = 256

    def __init__(self, status=200):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.headers, self.requests = status, {}, []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def bodies(self):
        return [request.json for request in self.requests]


def never_answer(request):
    request.server.closing.wait()


class Device:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def read(self, request):
        return json.loads(http_ece.decrypt(request.body, private_key=self._key, auth_secret=self._auth))


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Mailbox:
    """A real SMTP server, which refuses any address that begins with "nobody", and all while it has a `refusal`."""

    def __init__(self):
        self.port, self.mails, self.greetings, self.refusal = free_port(), [], [], None
        self._server = Controller(self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=30)

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802 - aiosmtpd's name.
        self.greetings.append(session.host_name)
        if self.refusal:
            return self.refusal
        if address.startswith("nobody"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def subjects(self):
        return [mail["Subject"] for mail in self.mails]

    def link(self, page):
        """In the last mail."""
        return re.search(rf"\S+/{page}#\S+", self.mails[-1].get_content())[0]

    def code(self, page):
        return self.link(page).partition("#")[2]
