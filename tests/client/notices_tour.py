"""The part of the tour that calls the operations about notices."""

from tests.support.callers import PASSWORD
from tests.support.receivers import Device
from tests.support.sending import deliver, mail_server, sending_by_hand


def tour_notices(client, host):
    """`host` organizes a tournament and a contest named winter. No feed grows meanwhile, so nothing is posted."""
    client.sign_up("gil", PASSWORD)
    notices = client.notices
    with sending_by_hand(), mail_server() as mailbox:
        of_events = host.notices.tournament_webhooks("winter"), host.notices.contest_webhooks("winter")
        for hooks in (notices.webhooks, *of_events):
            assert hooks.add("https://example.org/hook")["secret"].startswith("whsec_")
            hooks.end(hooks.list()[0]["id"])
        assert len(notices.push_key()) == 87
        notices.end_device(notices.add_device(Device("https://example.org/push").subscription)["id"])

        notices.set_email("gil@example.org", password=PASSWORD)
        assert not notices.resend_confirmation()["email"]["confirmed"]
        deliver()
        notices.confirm_email(mailbox.code("confirm-email"))
        notices.unsubscribe(mailbox.code("unsubscribe"))
        assert notices.choose(email=True) == notices.channels()
        assert notices.look_at(client.matches.create("house")["id"]) == 20
        assert notices.offers_password_reset()
        notices.ask_for_password_reset("gil@example.org")
        deliver()
        notices.reset_password(mailbox.code("reset-password"), PASSWORD)
        client.sign_in("gil", PASSWORD)
        client.notices.remove_email()
