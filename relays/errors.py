from hapwhite.core.refusals import Conflict, Forbidden


class NoMatch(Conflict):
    code = "no_match"
    detail = "You have no match to play. Start one with ?challenge @someone or ?challenge house."


class NoTournament(Conflict):
    code = "no_tournament"
    detail = "This channel has no tournament. A host can make one with ?new, or tie one with ?tournament SLUG."


class NotAModerator(Forbidden):
    code = "not_a_moderator"
    detail = "Only a moderator or a host of this channel may do that."


class NotYourChannel(Forbidden):
    code = "not_your_channel"
    detail = "That belongs to other organizers or to another channel, so this channel's hosts have no say in it."


class NotARelay(Forbidden):
    code = "not_a_relay"
    detail = "This bot may not start games for other people. The server's operator can allow it, with hapwhite relay."


class NoSeason(Conflict):
    code = "no_season"
    detail = "This channel has no season. A host can begin one with ?season new NAME."


class TournamentOngoing(Conflict):
    code = "tournament_ongoing"
    detail = "This channel's tournament is not over. Change it with ?set, or end it with ?cancel."


class NothingToConfirm(Conflict):
    code = "nothing_to_confirm"
    detail = "No such preview of yours is waiting. It is someone else's, or was used, or is over an hour old."


class StillPlaying(Conflict):
    code = "still_playing"
    detail = "This player has a match or a tournament to finish. End or leave it first."
