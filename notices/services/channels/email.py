from functools import partial
from smtplib import SMTPException, SMTPRecipientsRefused

import structlog
from django.conf import settings
from django.core.mail import DNS_NAME, EmailMessage
from limits import RateLimitItemPerHour

from hapwhite.core.errors import Throttled
from hapwhite.core.links import public_link
from hapwhite.core.rates import Rate
from hapwhite.feeds.presenters.feed_events import FeedEvent
from notices.presenters import mails
from notices.rules.channels import Letter
from notices.rules.smtp import greeting_of, is_bad_mailbox
from notices.services import mail_codes
from notices.services.channels.channel import Channel, Send, Undelivered
from notices.services.looking import unseen_notice

log = structlog.get_logger(__name__)

# Anyone can invite anyone, and must not be able to fill a mailbox that way.
INVITATIONS = Rate("mails about invitations", RateLimitItemPerHour(10))
# So that one sender cannot use up the mails of everyone else's.
INVITATIONS_OF_ONE = Rate("mails about one player's invitations", RateLimitItemPerHour(3))
NOT_TAKEN = "The mail server did not take the mail."


class Email(Channel):
    at_once = 4
    latest_only = True
    # Mail goes through the operator's own server, and no player should lose their address for a fault there.
    gives_up = False

    def prepare(self, event: FeedEvent) -> Send | None:
        email = self.subscription
        if not settings.SENDS_EMAIL or not (notice := unseen_notice(event, email.owner)):
            return None
        try:
            if notice.invitation_with and not email.failures:
                INVITATIONS_OF_ONE.count(str(email.owner_id), str(notice.invitation_with))
                INVITATIONS.count(str(email.owner_id))
        except Throttled:
            return None
        return partial(_send, mails.notice_mail(email, notice))

    def prepare_letter(self) -> Send:
        email = self.subscription
        if email.letter == Letter.CONFIRMATION:
            return partial(_send, mails.confirmation_mail(email, mail_codes.confirmation_code(email)))
        return partial(_send, mails.reset_mail(email, mail_codes.reset_code(email)))


def _send(mail: EmailMessage) -> None:
    # Django has no setting for the name in its greeting, and strict servers refuse a container's id.
    DNS_NAME._fqdn = greeting_of(public_link("/"))
    try:
        mail.send()
    except SMTPRecipientsRefused as refusal:
        ((code, reply),) = refusal.recipients.values()
        words = reply.decode(errors="replace")
        log.warning("mail refused", code=code, reply=words)
        if is_bad_mailbox(code, words):
            raise Undelivered("The mail server knows no such address.", for_good=True) from None
        raise Undelivered(NOT_TAKEN) from None
    except (SMTPException, OSError) as error:
        log.warning("mail server unavailable", cause=str(error))
        raise Undelivered(NOT_TAKEN) from None
