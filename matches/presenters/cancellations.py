"""Why a match is off, in words, for chat, notices and the admin."""

from matches.rules.phases import Cancellation

_SENTENCES = {
    Cancellation.DECLINED: "{invitee} declined the invitation.",
    Cancellation.WITHDRAWN: "{inviter} withdrew the invitation.",
    Cancellation.EXPIRED: "The invitation was not answered in time.",
    Cancellation.RULING: "The organizers called off the match.",
}


def why_cancelled(reason: Cancellation, inviter: str, invitee: str = "") -> str:
    """The names are in the order of the seats. An open invitation has no invitee, and nobody can decline it."""
    return _SENTENCES[reason].format(inviter=inviter, invitee=invitee)
