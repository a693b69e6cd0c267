"""Chromium has no push service here, so its subscription is a stand-in. All else is real."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE, launch, whole_chromium
from tests.support.callers import PASSWORD
from tests.support.duel import Duel
from tests.support.receivers import Device, Mailbox, Receiver
from tests.support.servers import Server, wait_until


@pytest.fixture(scope="module")
def browser():
    """Chromium's headless shell, which `CHROMIUM` may name, shows no notifications."""
    with launch(whole_chromium()) as running:
        yield running


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as listening:
        yield listening


@pytest.fixture(scope="module")
def site(tmp_path_factory, mailbox):
    mail_url = f"smtp://127.0.0.1:{mailbox.port}"
    with Server(tmp_path_factory.mktemp("site"), EMAIL_URL=mail_url, HAPWHITE_WEBHOOKS_LOOPBACK="on") as server:
        yield server


@pytest.fixture
def phone_of(site, new_page):
    def open_page(player, path, script=""):
        page = new_page(**PHONE, permissions=["notifications"])
        page.add_init_script(f"localStorage['hapwhite:token'] ??= JSON.stringify('{player.token}'); {script}")
        page.goto(site.url + path)
        return page

    return open_page


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_phone_is_pushed_what_its_player_is_not_looking_at(site, new_player, phone_of):
    ann, bo = new_player("Ann"), new_player("Bo")
    with Receiver() as service:
        device = Device(service.url)
        stand_in = (
            f"PushManager.prototype.subscribe = async () => ({{toJSON: () => ({json.dumps(device.subscription)})}})"
        )
        page = phone_of(ann, "/notices", stand_in)
        press(page, "Notify this device")
        expect(page.get_by_role("button", name="Switch off: This device")).to_be_visible()
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}

        watched = Duel.start(bo, ann)
        with page.expect_response("**/looking/"):
            page.goto(f"{site.url}/matches/{watched.id}")
        with page.expect_response("**/looking/"):
            watched.post(bo, "concede")
        other = Duel.start(ann, bo)
        wait_until(lambda: service.requests and device.read(service.requests[-1])["path"].endswith(other.id))
        notices = [device.read(request) for request in service.requests]
    assert "You won against Bo" not in [notice["title"] for notice in notices]

    devtools.send("ServiceWorker.enable")
    message = {"origin": site.url, "registrationId": "0", "data": json.dumps(notices[-1])}
    devtools.send("ServiceWorker.deliverPushMessage", message)
    shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => [n.title, n.data])"
    assert wait_until(lambda: page.evaluate(shown)) == [["Your turn against Bo", {"path": f"/matches/{other.id}"}]]


def test_an_address_is_confirmed_replaces_a_password_and_unsubscribes(site, mailbox, new_player, phone_of, new_page):
    ann = new_player("Ann")
    page = phone_of(ann, "/account")
    page.get_by_role("link", name="Choose your notices").click()
    page.get_by_label("Webhook URL").fill(f"http://127.0.0.1:{mailbox.port}/{'long' * 20}")
    press(page, "Add the webhook")
    expect(page.get_by_text("whsec_")).to_be_visible()
    page.get_by_label("E-mail address").fill("ann@example.org")
    page.get_by_label("Your password").fill(PASSWORD)
    assert_usable(page)
    press(page, "Send a link")
    expect(page.get_by_text("Open the link that has been mailed")).to_be_visible()
    press(page, "Remove http")
    wait_until(lambda: mailbox.mails)
    press(page, "Send again")
    wait_until(lambda: len(mailbox.mails) == 2)
    elsewhere = new_page()
    elsewhere.goto(mailbox.link("confirm-email"))
    elsewhere.get_by_role("button", name="Confirm your address").click()
    expect(elsewhere.get_by_text(f"This address now gets notices for {ann.username}.")).to_be_visible()
    expect(page.get_by_text("Gets notices.")).to_be_visible()
    page.close()

    page = new_page(**PHONE)
    page.goto(f"{site.url}/sign-in")
    page.get_by_role("link", name="Forgot your password?").click()
    page.get_by_label("E-mail address").fill("ann@example.org")
    press(page, "Mail me a link")
    wait_until(lambda: len(mailbox.mails) == 3)
    page.goto(mailbox.link("reset-password"))
    page.get_by_label("New password").fill("another long password")
    assert_usable(page)
    press(page, "Save password")
    expect(page.get_by_text(f"You are signed in as {ann.username}")).to_be_visible()

    page.goto(mailbox.link("unsubscribe"))
    press(page, "Unsubscribe")
    page.get_by_role("link", name="Your notices").click()
    expect(page.get_by_role("button", name="Mail me notices")).to_be_visible()
