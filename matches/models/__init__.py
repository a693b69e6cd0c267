from matches.models.match import Match, Seat
from matches.models.moves import Bid, Board, Submission

__all__ = ["Bid", "Board", "Match", "Seat", "Submission"]
