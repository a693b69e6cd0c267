"""nginx and Caddy as docs/operating.md sets them up, but on loopback, and with a certificate that the test made."""

import os
import re
import socket
from pathlib import Path

from tests.support.servers import Process
from tests.support.services import program

HOST = "games.test"
MANUAL = Path(__file__).parents[2] / "docs/operating.md"
MANUALS_UPSTREAM = "127.0.0.1:8000"

NGINX = """daemon off;
master_process off;
user {user} {group};
pid {folder}/nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary_folders}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {certificate};
        ssl_certificate_key {certificate};
        {location}
    }}
}}
"""
CADDY = """{{
    admin off
    auto_https off
}}
https://{host}:{port} {{
    bind 127.0.0.1
    tls {certificate} {certificate}
    reverse_proxy {upstream}
}}
"""


class Proxy(Process):
    def __init__(self, command, folder, port):
        self.port = port
        super().__init__(command, folder / "proxy.log", {"HOME": str(folder), "PATH": os.environ["PATH"]})

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def nginx(folder, port, certificate, upstream):
    (location,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    assert MANUALS_UPSTREAM in location
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    file = folder / "nginx.conf"
    file.write_text(
        NGINX.format(
            folder=folder,
            user=folder.owner(),
            group=folder.group(),
            port=port,
            certificate=certificate,
            location=location.replace(MANUALS_UPSTREAM, upstream),
            temporary_folders=" ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds),
        )
    )
    return Proxy([program("nginx"), "-e", "stderr", "-c", file], folder, port)


def caddy(folder, port, certificate, upstream):
    """The manual's command listens on every address and takes no certificate, so this is its Caddyfile."""
    (options,) = re.findall(r"^caddy reverse-proxy (.*)", MANUAL.read_text(), re.MULTILINE)
    assert options == f"--from games.example.org --to {MANUALS_UPSTREAM}", "Make CADDY say what the manual does."
    file = folder / "Caddyfile"
    file.write_text(CADDY.format(host=HOST, port=port, certificate=certificate, upstream=upstream))
    return Proxy([program("caddy"), "run", "--config", file], folder, port)
