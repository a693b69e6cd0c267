import pytest
from django.test import Client

from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.duel import Duel
from tests.support.sending import deliver

ADDRESS = {"address": "ann@example.org"}
NEW_PASSWORD = "another long password"


@pytest.fixture
def confirmed(clock, mailbox, ann, visitor):
    ann.post("me/email/", ADDRESS | {"password": PASSWORD})
    deliver()
    visitor.post("email/confirm/", {"code": mailbox.code("confirm-email")})


@pytest.fixture
def reset_code(confirmed, mailbox, visitor):
    visitor.post("password-resets/", {"address": "ANN@example.org"})
    deliver()
    return mailbox.code("reset-password")


def test_an_address_gets_nothing_until_it_is_confirmed(mailbox, ann, bo, visitor):
    assert not ann.post("me/email/", ADDRESS | {"password": PASSWORD})["email"]["confirmed"]
    duel = Duel.start(ann, bo)
    visitor.post("password-resets/", ADDRESS)
    deliver()
    assert visitor.post("email/confirm/", {"code": mailbox.code("confirm-email")}) == {
        "username": "ann",
        "notices": True,
    }
    duel.post(bo, "concede")
    deliver()
    assert mailbox.subjects() == ["Confirm your address for Hapwhite", "You won against bo"]
    assert (mailbox.mails[1]["To"], duel.id in mailbox.mails[1].get_content()) == ("ann@example.org", True)
    assert "example.org" not in str([bo.get(path) for path in ("players/ann/", duel.path, "me/notices/")])


def test_a_code_confirms_only_the_address_that_it_was_sent_to(mailbox, bo, visitor):
    bo.post("me/email/", {"address": "bo@example.org"})
    deliver()
    bo.post("me/email/", ADDRESS)
    for code in (mailbox.code("confirm-email"), mailbox.code("unsubscribe"), "x.y"):
        assert visitor.refused("POST", "email/confirm/", {"code": code}) == (400, "dead_mail_link")


def test_giving_an_address_takes_the_password_a_real_address_and_some_patience(mailbox, ann, bo):
    assert ann.refused("POST", "me/email/", ADDRESS) == (400, "wrong_old_password")
    assert bo.refused("POST", "me/email/", {"address": "a@example.org\nBcc: b@example.org"}) == (400, "invalid")
    assert [bo.send("POST", "me/email/", ADDRESS).status_code for _ in range(6)] == [200] * 5 + [429]


def test_a_server_without_mail_says_so(bo, visitor):
    assert not visitor.get("password-resets/")["offered"]
    assert bo.refused("POST", "me/email/", ADDRESS) == (409, "no_email")


def test_one_click_unsubscribes_and_the_player_can_choose_mail_again(confirmed, mailbox, ann, bo):
    as_sent = dict(mailbox.mails[0].raw_items())["List-Unsubscribe"]
    link, program = as_sent.strip().strip("<>"), Client(enforce_csrf_checks=True)
    assert program.get(link).url == f"/unsubscribe#{mailbox.code('unsubscribe')}"
    assert program.post(f"{link}0").status_code == 400
    assert ann.get("me/notices/")["email"]["notices"]
    assert program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    duel = Duel.start(ann, bo)
    deliver()
    ann.post("me/notices/", {"email": True})
    deliver()
    duel.post(bo, "concede")
    deliver()
    assert mailbox.subjects()[1:] == ["You won against bo"]


def test_whoever_is_looking_at_the_match_gets_no_mail(confirmed, mailbox, duel, ann):
    duel.post(ann, "looking")
    deliver()
    assert mailbox.subjects()[1:] == []


def test_invitations_cannot_fill_a_mailbox_nor_one_sender_use_up_the_rest(confirmed, mailbox, ann, bo):
    for _ in range(12):
        Duel(bo.post("matches/", {"opponent": "ann"})["id"]).post(bo, "cancel")
    for number in range(9):
        new_player(f"friend{number}").post("matches/", {"opponent": "ann"})
    Duel.start(ann, bo)
    deliver()
    invitations = [f"friend{number} invites you" for number in range(7)]
    assert mailbox.subjects()[1:] == ["Your match against bo is off"] * 3 + invitations + ["Your turn against bo"]


def test_a_mail_waits_for_its_server_but_not_for_an_address_that_is_refused(clock, mailbox, settings, ann, bo):
    ann.post("me/email/", ADDRESS | {"password": PASSWORD})
    bo.post("me/email/", {"address": "nobody@example.org"})
    settings.EMAIL_USE_TLS = True
    deliver()
    assert ann.get("me/notices/")["email"]["failing"]
    settings.EMAIL_USE_TLS = False
    clock.advance(seconds=2)
    deliver()
    assert [mail["To"] for mail in mailbox.mails] == ["ann@example.org"]
    assert bo.get("me/notices/")["email"]["switched_off_at"]


@pytest.mark.parametrize(
    ("reply", "ends_the_address"),
    [
        ("550 5.1.1 <ann@example.org>: Recipient address rejected: User unknown", True),
        ("556 5.1.10 Recipient address has null MX", True),
        ("550 Unknown user", True),
        ("554 5.7.1 <ann@example.org>: Relay access denied", False),
        ("504 5.5.2 <3f9a1c07b2e4>: Helo command rejected: need fully-qualified hostname", False),
        ("550 5.1.1 <hapwhite@localhost>: Sender address rejected: User unknown", False),
        ("550 relay not permitted", False),
        ("450 4.1.1 User unknown", False),
    ],
)
def test_only_a_bad_mailbox_ends_an_address(clock, mailbox, settings, bo, reply, ends_the_address):
    settings.METRICS_TOKEN, mailbox.refusal = "secret", reply
    bo.post("me/email/", ADDRESS)
    for _ in range(6):
        deliver()
        clock.advance(days=1)
    assert bool(bo.get("me/notices/")["email"]["switched_off_at"]) == ends_the_address
    metrics = Client().get("/metrics", headers={"Authorization": "Bearer secret"}).text
    assert f"hapwhite_mails_failing {int(not ends_the_address)}.0" in metrics
    mailbox.refusal = None
    deliver()
    assert len(mailbox.mails) == (not ends_the_address)


@pytest.mark.parametrize(
    ("url", "greeting"), [("https://games.example.org:8443", "games.example.org"), ("http://192.0.2.1", "[192.0.2.1]")]
)
def test_the_mail_server_is_greeted_with_the_public_host(mailbox, settings, bo, url, greeting):
    settings.PUBLIC_URL = url
    bo.post("me/email/", ADDRESS)
    deliver()
    assert mailbox.greetings == [greeting]


def test_the_link_is_sent_again_until_the_address_is_confirmed(mailbox, bo, visitor):
    bo.post("me/email/", ADDRESS)
    deliver()
    visitor.post("email/unsubscribe/", {"code": mailbox.code("unsubscribe")})
    bo.post("me/email/resend/")
    deliver()
    assert mailbox.subjects() == ["Confirm your address for Hapwhite"] * 2
    assert not visitor.post("email/confirm/", {"code": mailbox.code("confirm-email")})["notices"]
    assert bo.refused("POST", "me/email/resend/") == (409, "nothing_to_confirm")


def test_a_reset_whose_answer_was_lost_signs_in_when_it_is_repeated(reset_code, visitor):
    body, key = {"code": reset_code, "password": NEW_PASSWORD}, {"Idempotency-Key": "k" * 32}
    first, again = (visitor.post("password-resets/finish/", body, headers=key) for _ in range(2))
    assert (again, Caller(token=again["token"]).get("me/")["username"]) == (first, "ann")


def test_a_forgotten_password_is_replaced_once_and_ends_other_tokens(reset_code, ann, visitor):
    assert visitor.post("password-resets/", ADDRESS) == visitor.post("password-resets/", {"address": "x@example.org"})
    body = {"code": reset_code, "password": NEW_PASSWORD}
    assert visitor.refused("POST", "password-resets/finish/", body | {"password": "short"}) == (400, "weak_password")
    again = Caller("ann", visitor.post("password-resets/finish/", body)["token"])
    assert again.get("me/notices/")["email"]["confirmed"]
    assert ann.refused("GET", "me/")[0] == 401
    assert visitor.post("tokens/", {"username": "ann", "password": NEW_PASSWORD})["token"]
    assert visitor.refused("POST", "password-resets/finish/", body) == (400, "dead_mail_link")


def test_a_reset_link_lasts_an_hour_and_no_other_code_serves(reset_code, clock, mailbox, visitor):
    mailbox.mails.pop()
    for code, minutes in [(mailbox.code("confirm-email"), 0), (reset_code, 61)]:
        clock.advance(minutes=minutes)
        body = {"code": code, "password": NEW_PASSWORD}
        assert visitor.refused("POST", "password-resets/finish/", body) == (400, "dead_mail_link")
