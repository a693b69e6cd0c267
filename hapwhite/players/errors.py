from hapwhite.core.refusals import BadInput, Conflict, Forbidden, Refusal


class InvalidUsername(BadInput):
    code = "invalid_username"
    detail = "A username is letters and digits of any script, _ and -, and dots that are neither first nor last."
    attr = "username"


class UsernameTaken(BadInput):
    code = "username_taken"
    detail = "That username is taken. Choose another."
    attr = "username"


class ReservedName(BadInput):
    code = "reserved_name"
    detail = 'Nobody can show as "The house" or "Deleted player". Choose another name.'
    attr = "display_name"


class UnknownPlayer(BadInput):
    code = "unknown_player"
    detail = "No player has that username."


class WeakPassword(BadInput):
    code = "weak_password"
    detail = "The password is too short or too common."
    attr = "password"


class WrongOldPassword(BadInput):
    code = "wrong_old_password"
    detail = "Give your current password as old_password."
    attr = "old_password"


class WrongPassword(BadInput):
    code = "wrong_password"
    detail = "That is not this account's password."
    attr = "password"


class SignInFailed(Refusal):
    status = 401
    code = "sign_in_failed"
    detail = "The username or the password is wrong."


class NotYourPlayer(Forbidden):
    code = "not_your_player"
    detail = "Acting-As must name a managed player that this account made."


class NotWhileActing(Forbidden):
    code = "not_while_acting"
    detail = "A managed player has no password, tokens or managed players. Send this without Acting-As."


class NotAnOrganizer(Forbidden):
    code = "not_an_organizer"
    detail = "Only an organizer may do this."


class CreatorStays(Conflict):
    code = "creator_stays"
    detail = "Whoever made an event stays one of its organizers."


class AlreadySignedIn(Conflict):
    code = "already_signed_in"
    detail = (
        "Someone is signed in to this account. With revoke_others you get a link all the same. That signs them out, "
        "and removes the account's password, e-mail address, push devices and webhooks."
    )


class TooManyBlocks(Conflict):
    code = "too_many_blocks"
    detail = "You have blocked as many players as one account can. Unblock one first."
