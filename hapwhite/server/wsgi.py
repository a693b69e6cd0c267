"""Calls Django's WSGI handler with a request that has wholly arrived, and collects its answer.

Django's ASGI handler costs over twice the CPU and a thread for each request. Ready-made WSGI bridges stream in both
directions, which lets a slow client hold a thread.
"""

import io
import sys
from typing import Any
from wsgiref.types import WSGIApplication

from django.http import StreamingHttpResponse

from hapwhite.server.messages import Answer, Scope

Environ = dict[str, Any]


def environ_of(scope: Scope, body: bytes) -> Environ:
    host, port = scope.get("server") or ("localhost", 80)
    environ: Environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # In WSGI, `Acting_As` could not be told from `Acting-As`, and would get past a proxy that filters the latter.
        if b"_" in raw_name:
            continue
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        key = name if name == "CONTENT_TYPE" else f"HTTP_{name}"
        separator = "; " if name == "COOKIE" else ","
        environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = _plain_content_type(environ["CONTENT_TYPE"])
    return environ


def _plain_content_type(header: str) -> str:
    """Every body here is UTF-8. Django would decode by any codec that a parameter names, and fail unhandled."""
    media_type, *parameters = header.split(";")
    return ";".join([media_type, *(each for each in parameters if each.strip().lower().startswith("boundary="))])


def call(application: WSGIApplication, environ: Environ) -> Answer:
    head: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Any:
        head[:] = status, headers

    chunks = application(environ, start_response)
    status, pairs = head
    headers = {name.lower(): value.strip() for name, value in pairs if name != "Set-Cookie"}
    answer = Answer(int(status[:3]), headers, [value.strip() for name, value in pairs if name == "Set-Cookie"], b"")
    if isinstance(chunks, StreamingHttpResponse) and answer.status == 200 and "content-length" not in headers:
        return answer._replace(pieces=chunks)
    try:
        return answer._replace(body=b"".join(chunks))
    finally:
        chunks.close()  # type: ignore[attr-defined]
