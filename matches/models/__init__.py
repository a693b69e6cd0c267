from matches.models.house_mix import HouseMix
from matches.models.match import Match, Seat
from matches.models.moves import Bid, Board, Submission
from matches.models.quick import PairingLock, QuickWait
from matches.models.ratings import Rating, RatingProgress, RatingStep
from matches.models.relay_presence import RelayPresence
from matches.models.rematch import Rematch
from matches.models.rulings import Ruling
from matches.models.stamps import ChatStamps

__all__ = [
    "Bid",
    "Board",
    "ChatStamps",
    "HouseMix",
    "Match",
    "PairingLock",
    "QuickWait",
    "Rating",
    "RatingProgress",
    "RatingStep",
    "RelayPresence",
    "Rematch",
    "Ruling",
    "Seat",
    "Submission",
]
