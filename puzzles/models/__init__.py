from puzzles.models.best_score import BestScore
from puzzles.models.board_set import BoardSet, DealtBoard
from puzzles.models.played import PlayedBoard, PlayedMove
from puzzles.models.session import Phase, Session

__all__ = ["BestScore", "BoardSet", "DealtBoard", "Phase", "PlayedBoard", "PlayedMove", "Session"]
