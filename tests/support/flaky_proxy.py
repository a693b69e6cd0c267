"""HTTP proxies on loopback that lose some requests on their way in and some answers on their way out."""

import http.client
import random
import re
import threading
from collections import Counter
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FlakyProxy(ThreadingHTTPServer):
    """Each kind of loss strikes `share` of the requests. `fates` counts what happened to them."""

    request_queue_size = 128

    def __init__(self, upstream_port, *, share=0.04, seed=0):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream_port, self.url = upstream_port, f"http://127.0.0.1:{self.server_port}"
        self.fates = Counter()
        self._share, self._chance, self._lock = share, random.Random(seed), threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def draw_fate(self, _request):
        losses = ["request lost", "answer lost", "answer cut short"]
        with self._lock:
            (fate,) = self._chance.choices([*losses, "passed"], [self._share] * 3 + [1 - 3 * self._share])
            self.fates[fate] += 1
        return fate


class ScriptedProxy(FlakyProxy):
    """Passes everything, until it is told what to `spoil`."""

    _pattern, _fate, _left = "", "passed", 0

    def spoil(self, pattern, fate, times=float("inf")):
        """`pattern` is sought in a line like `GET /path`. A `fate` that is a status is answered with a web page."""
        with self._lock:
            self._pattern, self._fate, self._left = pattern, fate, times

    def mend(self):
        self.spoil("", "passed", 0)

    def draw_fate(self, request):
        with self._lock:
            if not (self._left and re.search(self._pattern, request)):
                return "passed"
            self._left -= 1
            self.fates[self._fate] += 1
            return self._fate


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fate = self.server.draw_fate(f"{self.command} {self.path}")
        self.close_connection = fate != "passed"
        if fate == "request lost":
            return
        if isinstance(fate, int):
            self.send_error(fate)
            return
        try:
            answer, content = self._ask_upstream(body)
        except (OSError, http.client.HTTPException):
            self.send_error(502)
            return
        if fate != "answer lost":
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                is_chunked = name.lower() == "transfer-encoding"  # It has been read whole.
                self.send_header(*(("Content-Length", len(content)) if is_chunked else (name, value)))
            self.end_headers()
            self.wfile.write(content if fate == "passed" else content[: len(content) // 2])

    do_GET = do_POST = do_DELETE = relay  # noqa: N815 - the standard library's names

    def _ask_upstream(self, body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.upstream_port, timeout=90)) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            answer = upstream.getresponse()
            return answer, answer.read()

    def log_message(self, *_):
        pass
