import ssl

import httpx
import pytest
import trustme

from tests.proxies.proxies import HOST, caddy, nginx
from tests.support.callers import PASSWORD, Caller
from tests.support.fixtures import skip_if_not_installed
from tests.support.servers import Server, free_port


class ToLoopback(httpx.HTTPTransport):
    """Stands in for DNS. The certificate is still checked against the name in the address."""

    def handle_request(self, request):
        local, named = request.url.copy_with(host="127.0.0.1"), request.extensions | {"sni_hostname": request.url.host}
        sent = httpx.Request(request.method, local, headers=request.headers, stream=request.stream, extensions=named)
        return super().handle_request(sent)


class PublicSite:
    """The server as its players reach it."""

    def __init__(self, server, url, authority):
        self.server, self.url, self.trust = server, url, ssl.create_default_context()
        authority.configure_trust(self.trust)

    def client(self, path="", *, source=None, **options):
        transport = ToLoopback(verify=self.trust, local_address=source)
        return httpx.Client(base_url=self.url + path, transport=transport, timeout=60, trust_env=False, **options)

    def caller(self, username=None, token=None):
        caller = Caller(username, token, url=self.url)
        caller.http = self.client("/api/v1/", headers=caller.http.headers)
        return caller

    def sign_up(self, username):
        account = self.caller().post("players/", {"username": username, "password": PASSWORD})
        return self.caller(username, account["token"])


@pytest.fixture(scope="session", params=[nginx, caddy])
def site(request, tmp_path_factory):
    folder, port, authority = tmp_path_factory.mktemp("site"), free_port(), trustme.CA()
    url, certificate = f"https://{HOST}:{port}", folder / "certificate.pem"
    authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(certificate)
    server = Server(folder, HAPWHITE_PUBLIC_URL=url, HAPWHITE_TRUSTED_PROXIES="127.0.0.1")
    with skip_if_not_installed():
        proxy = request.param(folder, port, certificate, f"127.0.0.1:{server.port}")
    with server, proxy:
        yield PublicSite(server, url, authority)
