from hapwhite.core.refusals import BadInput, Conflict, Forbidden, NotFound


class InvalidHap(BadInput):
    code = "invalid_hap"
    detail = "A hap is three different positions from 1 to 9, like 126."
    attr = "haps"


class InvalidBids(BadInput):
    code = "invalid_bids"
    detail = "Name each card once and each tile once."
    attr = "bids"


class InvalidTiles(BadInput):
    code = "invalid_tiles"
    detail = "A hand is 8 different tiles from 1 to 16, like 16, 14, 12, 10, 8, 6, 4, 2."
    attr = "tiles"


class KnowsTheBoards(BadInput):
    detail = "Whoever gives a match its boards or its seed cannot play in it. Leave them out, or name another player."


class NotInMatch(Forbidden):
    code = "not_in_match"
    detail = "Only the two players of this match can do that."


class NotYourInvitation(Forbidden):
    code = "not_your_invitation"
    detail = "Only the invited player can accept or decline, and only the inviter can cancel."


class TooManyMatches(Conflict):
    code = "too_many_matches"
    detail = "You have started too many matches that are still unfinished. Finish or cancel one first."


class TooManyInvitations(Conflict):
    code = "too_many_invitations"
    detail = "That player has too many invitations waiting. Try again once they have answered some."


class Blocked(Forbidden):
    code = "blocked"
    detail = "That player has chosen not to play you. Find another opponent."


class InvitationTaken(Conflict):
    code = "invitation_taken"
    detail = "Someone else accepted this invitation first. Find another, or start your own."


class LinkTaken(NotFound):
    code = "link_taken"
    detail = "This invitation has been accepted. Its match is private, so it opens only for its two players."


class WrongPhase(Conflict):
    code = "wrong_phase"
    detail = "That move does not belong to the match's present phase."


class MatchOver(Conflict):
    code = "match_over"
    detail = "This match is over."


class DeadlinePassed(Conflict):
    code = "deadline_passed"
    detail = "The deadline passed before this move arrived."


class NotReady(Conflict):
    code = "not_ready"
    detail = "The boards open once both players have said that they are ready."


class BoardNotOpen(Conflict):
    code = "board_not_open"
    detail = "That board was not open yet. Open it first."


class AnotherBoardOpen(Conflict):
    code = "another_board_open"
    detail = "One board is open already. Call Gyul on it first."


class BoardClosed(Conflict):
    code = "board_closed"
    detail = "You have called Gyul on that board, so it takes no new hap."


class WrongRound(Conflict):
    code = "wrong_round"
    detail = "That round is not the one being played."


class WrongCards(Conflict):
    code = "wrong_cards"
    detail = "Put one tile on each card of this round."
    attr = "bids"


class TileNotHeld(Conflict):
    code = "tile_not_held"
    detail = "Bid only tiles that are still in your hand."
    attr = "bids"


class AlreadyBid(Conflict):
    code = "already_bid"
    detail = "You have bid in that round, and bids are final."


class BiddingHasBegun(Conflict):
    code = "bidding_has_begun"
    detail = "A player has bid, so times and boards can no longer change. Decide the match, or have it played again."


class BoardNotClosed(Conflict):
    code = "board_not_closed"
    detail = "That player has not called Gyul on that board, so it has no time to correct yet."
    attr = "board"


class NoRecord(Conflict):
    code = "no_record"
    detail = "A match has a record once it is over. Ask again then."


class NoAnalysis(Conflict):
    code = "no_analysis"
    detail = "A match is analyzed once it is over. Ask again then."


class NoRace(Conflict):
    code = "no_race"
    detail = "The race can be replayed once the tiles are awarded. Ask again then."


class InvalidCommand(BadInput):
    code = "invalid_command"
    detail = "That command is mistyped. Type ?help to see them all."
    attr = "text"


class TypedInPublic(Forbidden):
    code = "typed_in_public"
    detail = "Others can read what you typed there. Open boards, call and bid only in your private place."
