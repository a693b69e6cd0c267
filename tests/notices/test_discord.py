import re

from notices.models import Subscription
from notices.rules.discord import message
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.receivers import DISCORD_PATH
from tests.support.sending import deliver
from tournaments.admin.pages import admin_url
from tournaments.models import Tournament


def texts(receiver):
    """Less the link that ends each."""
    return [body["content"].rpartition("\n")[0] for body in receiver.bodies()]


def test_a_hook_pasted_in_the_admin_announces_pairings_and_results(organizer, admin_as, receiver):
    cup, admin = Cup.create(organizer, ["ann", "bo", "cy"]), admin_as(organizer)
    page = admin_url(Tournament.objects.get(), "announcements")
    shown = admin.post(page, {"url": f"{receiver.url}{DISCORD_PATH}?thread_id=5"}, follow=True).content.decode()
    assert ("A Discord channel" in shown, "its-token" in shown) == (True, False)
    cup.post("start")
    cup.lose("bo")
    cup.lose("ann")
    deliver()
    assert texts(receiver) == [
        "**Winter Cup\\: round 1**\nann has a bye\nbo v cy",
        "**Winter Cup\\: round 1**\ncy beat bo.",
        "**Winter Cup\\: round 2**\nann v cy",
        "**Winter Cup\\: round 2**\ncy beat ann.",
        "**Winter Cup**\ncy wins the tournament.",
    ]
    assert {request.path for request in receiver.requests} == {f"{DISCORD_PATH}?thread_id=5&wait=true"}
    assert all(body["allowed_mentions"] == {"parse": []} for body in receiver.bodies())
    admin.post(page, {"remove": Subscription.objects.get().pk})
    assert not Subscription.objects.exists()


def test_a_forums_hook_is_told_what_it_needs(organizer, admin_as, receiver):
    cup, receiver.status = Cup.create(organizer, 2), 400
    admin, page = admin_as(organizer), admin_url(Tournament.objects.get(), "announcements")
    assert "?thread_id=" in admin.post(page, {"url": f"{receiver.url}{DISCORD_PATH}"}, follow=True).text
    cup.post("start")
    deliver()
    assert "?thread_id=" in admin.get(page).text
    assert re.fullmatch(r"DiscordBot \(http\S+, \d[\w.]+\)", receiver.requests[0].headers["user-agent"])


def test_the_admin_shows_a_scripts_secret_once_and_explains_a_bad_address(organizer, admin_as, receiver):
    Cup.create(organizer)
    admin, page = admin_as(organizer), admin_url(Tournament.objects.get(), "announcements")
    assert b"whsec_" in admin.post(page, {"url": receiver.url}).content
    shown = admin.post(page, {"url": "hook\0"}, follow=True).content
    assert (b"Give a public address" in shown, b"whsec_" in shown) == (True, False)


def test_a_players_own_channel_gets_their_notices_until_discord_has_deleted_it(ann, bo, receiver):
    ann.post("me/webhooks/", {"url": receiver.url + DISCORD_PATH})
    Duel.start(ann, bo)
    receiver.status = 404
    deliver()
    assert texts(receiver) == ["**Your turn against bo**\nSolve your boards. You have 48 hours."]
    assert ann.get("me/webhooks/")["results"][0]["switched_off_at"]


def test_names_stay_text():
    said = message("Cup", ["# <@1> @everyone\n[a](http://b)"], "link")
    assert said == "**Cup**\n\\# \\<\\@1\\> \\@everyone \\[a\\](http\\:\\/\\/b)\nlink"


def test_a_large_round_is_cut_to_discords_limit():
    *lines, count, link = message("Cup", ["🎲" * 20] * 2048, "link").split("\n")
    assert (count, link) == (f"… and {2048 - len(lines[1:])} more", "link")
    assert 1900 < len("\n".join([*lines, count, link]).encode("utf-16-le")) / 2 <= 2000
