from hapwhite.core.refusals import BadInput, Conflict


class UnusableUrl(BadInput):
    code = "unusable_url"
    detail = "Give a public address that begins with https:// or http://, with no username or password in it."


class TooManySubscriptions(Conflict):
    code = "too_many_subscriptions"
    detail = "There are as many of these as there can be. Remove one first."


class NoEmail(Conflict):
    code = "no_email"
    detail = "This server sends no e-mail. Whoever runs it can set EMAIL_URL."


class NothingToConfirm(Conflict):
    code = "nothing_to_confirm"
    detail = "This account has no address that is waiting to be confirmed."


class DeadMailLink(BadInput):
    code = "dead_mail_link"
    detail = "This link is wrong, has expired or has been used. Ask for a new one."
    attr = "code"
