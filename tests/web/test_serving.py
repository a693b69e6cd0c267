import gzip
import re

import pytest

from hapwhite.web.assets import FOLDER

SAMPLE_ID = "0b7c1f0e-8d1c-4c58-9a55-3f6a5f1d2e4b"
CLIENT_ROUTES = re.findall(r'^  "(.*)": \w+,$', (FOLDER / "routes.js").read_text(), re.MULTILINE)


def addresses_in(page):
    """But for those of an installed site, which must never change."""
    return re.findall(r'<(?:link|script)[^>]* (?:href|src)="(?!/static/installable/)(.*?)"', page.content.decode())


def test_the_server_has_a_page_at_every_address_that_the_client_knows(client):
    assert "/matches/{id}" in CLIENT_ROUTES
    for route in CLIENT_ROUTES:
        path = route.replace("{id}", SAMPLE_ID)
        assert client.get(path or "/").status_code == client.get(f"{path}/").status_code == 200, route


@pytest.mark.parametrize("path", ["/nowhere", "/matches/", "/client/1/../../settings.py", "/client/1/match/types.d.ts"])
def test_other_addresses_are_not_found(client, path):
    assert client.get(path).status_code == 404


def test_the_page_allows_nothing_inline_and_nothing_from_another_host(client):
    page = client.get("/")
    policy = dict(directive.split(" ", 1) for directive in page["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == "'none'"
    assert {sources for name, sources in policy.items() if name.endswith("-src")} == {"'self'", "'none'"}
    assert all(address.startswith("/client/") for address in addresses_in(page))


def test_all_that_the_page_names_is_served_for_good(client):
    page = client.get("/")
    assert page["Cache-Control"] == "no-cache"
    for address in addresses_in(page):
        assert "immutable" in client.get(address)["Cache-Control"], address


def test_a_file_asked_for_under_another_version_is_never_kept(client):
    answer = client.get("/client/older/built/client.js")
    assert (answer["Content-Type"], answer["Cache-Control"]) == ("text/javascript", "no-store")


def test_a_first_visit_takes_three_files_each_compressed_for_whoever_asks_for_that(client):
    addresses = addresses_in(client.get("/"))
    assert len(addresses) == 3
    for address in addresses:
        plain, packed = client.get(address), client.get(address, headers={"Accept-Encoding": "gzip, br"})
        assert (plain.get("Content-Encoding"), packed["Content-Encoding"]) == (None, "gzip")
        assert (gzip.decompress(packed.content), packed["Vary"]) == (plain.content, "Accept-Encoding")


def test_safari_is_given_each_property_that_it_knows_only_by_a_prefix():
    styles = "".join(path.read_text() for path in FOLDER.glob("styles/*.css"))
    for name in "user-select", "backdrop-filter", "text-size-adjust", "box-decoration-break":
        assert styles.count(f" {name}:") == styles.count(f" -webkit-{name}:"), name
