from hapwhite.core.refusals import Conflict, Forbidden


class HasASeat(Forbidden):
    code = "has_a_seat"
    detail = "You play in this match, so you get a player's view of it and cannot rule on it. Ask a co-host."


class StillAnEntrant(Forbidden):
    code = "still_an_entrant"
    detail = "You are an entrant of this event, so other players' boards stay hidden from you while it runs."


class NoOrganizer(Conflict):
    code = "no_organizer"
    detail = "This match has no organizer, so there is nobody to review it."


class TooManyReviews(Conflict):
    code = "too_many_reviews"
    detail = "You have asked for as many reviews as one match allows. Speak to its organizer."


class NoOpenReview(Conflict):
    code = "no_open_review"
    detail = "Nobody is waiting for a review of this match."


class NoDeadline(Conflict):
    code = "no_deadline"
    detail = "This match has no deadline just now, as it is waiting for its tiles."


class AlreadyPaused(Conflict):
    code = "match_already_paused"
    detail = "This match is paused already."


class NotPaused(Conflict):
    code = "match_not_paused"
    detail = "No ruling has paused this match. A paused tournament is resumed as a whole."


class TooLateToReplay(Conflict):
    code = "too_late_to_replay"
    detail = (
        "A later match of this bracket has begun, so playing this one again could not change who goes on. "
        "You can still decide its winner, which counts in the wins and losses."
    )


class PreviewOutOfDate(Conflict):
    code = "preview_out_of_date"
    detail = "The match or its tournament has changed since that preview, so nothing was done. Check the ruling again."
