import json
import random
import re
import sys
from html import unescape

import pytest

from tests.support.callers import PASSWORD
from tests.support.cups import Cup
from tests.support.duel import Duel
from tournaments.rules.rosters.opening import ROSTER_BYTES


@pytest.fixture(scope="session")
def host(site):
    caller = site.sign_up("olga")
    site.server.run("organizer", "olga").check_returncode()
    return caller


@pytest.fixture
def admin(site, host):
    """The organizer's browser, just after signing in."""
    with site.client(follow_redirects=True) as browser:
        browser.home = submit(browser, browser.get("/admin/"), {"username": host.username, "password": PASSWORD})
        yield browser


def submit(browser, page, fields=(), **options):
    hidden = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    data = {name: unescape(value) for name, value in hidden} | dict(fields)
    origin = {"Origin": f"https://{page.url.netloc.decode()}"}
    return browser.post(page.url, data=data, headers=origin, **options).raise_for_status()


def link(page, text):
    return re.search(rf'href="([^"]+)"[^>]*>\s*{text}', page.text)[1]


def largest_roster(names):
    """Its notes hardly compress, so the preview that carries them back is large too."""
    chance, room = random.Random(0), ROSTER_BYTES // len(names) // 2 - 20
    text = "Name,Notes\n" + "\n".join(f"{name},{chance.randbytes(room).hex()}" for name in names)
    return text.ljust(ROSTER_BYTES).encode()


def test_the_web_client_is_served_and_keeps_browsers_to_https(site):
    with site.client() as browser:
        page = browser.get("/").raise_for_status()
        files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', page.text)
        assert {browser.get(file).status_code for file in files} == {200}
    assert page.headers["Strict-Transport-Security"] == f"max-age={30 * 24 * 3600}"


def test_a_whole_match(site, newcomer):
    duel = Duel.start(newcomer(site), newcomer(site))
    assert duel.to_bidding().bid_to_the_end()["phase"] == "finished"


def test_a_stream_brings_each_event_as_it_happens(site, newcomer):
    ann, bo = newcomer(site), newcomer(site)
    duel = Duel.start(ann, bo)
    asked = {"params": {"after": duel.view(ann)["last_event"]}, "headers": {"Accept": "text/event-stream"}}
    with ann.http.stream("GET", f"{duel.path}events/", **asked) as stream:
        lines = stream.iter_lines()
        assert next(lines) == ": open"
        events = (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: "))
        duel.post(bo, "concede")
        last = duel.view(ann)["last_event"]
        assert next(event for event in events if event["id"] == last) in ann.get(f"{duel.path}events/")["results"]


def test_an_organizer_signs_in_to_the_admin(site, admin):
    assert admin.home.url == f"{site.url}/admin/"
    assert "New tournament" in admin.home.text
    assert {cookie.secure for cookie in admin.cookies.jar} == {True}


def test_the_largest_roster_is_previewed_and_entered(host, admin):
    cup, names = Cup.create(host), [f"Entrant {number:03}" for number in range(200)]
    event = admin.get(link(admin.get("/admin/"), "Winter Cup"))
    form = admin.get(link(event, "Add players"))
    preview = submit(admin, form, files={"file": ("players.csv", largest_roster(names))})
    assert "200 players will be entered" in preview.text
    assert "200 players entered" in submit(admin, preview).text
    assert cup.rows("entrants")[0]["display_name"] == names[0]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more than one loopback address ready.")
def test_each_address_has_limits_of_its_own_whatever_it_claims_to_be(site, newcomer):
    username = newcomer(site).username

    def sign_in(source, password, claimed):
        with site.client("/api/v1/", source=source, headers={"X-Forwarded-For": claimed}) as client:
            return client.post("tokens/", json={"username": username, "password": password})

    guesses = [sign_in("127.0.0.2", "a wrong guess", f"192.0.2.{number}") for number in range(11)]
    assert guesses[-1].status_code == 429
    assert sign_in("127.0.0.3", PASSWORD, "127.0.0.2").is_success
