from puzzles.models.analysis import KeptAnalysis
from puzzles.models.best_score import BestScore
from puzzles.models.board_set import BoardSet, DealtBoard
from puzzles.models.played import PlayedBoard, PlayedMove
from puzzles.models.progress import ProgressPoint
from puzzles.models.session import Phase, Session

__all__ = [
    "BestScore",
    "BoardSet",
    "DealtBoard",
    "KeptAnalysis",
    "Phase",
    "PlayedBoard",
    "PlayedMove",
    "ProgressPoint",
    "Session",
]
