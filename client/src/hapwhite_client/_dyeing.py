from collections.abc import Callable, Mapping
from typing import Any

from hapwhite_client._client import Client
from hapwhite_client.shapes import PuzzlePosition, SessionView

# Given the position and each cell's neighbors, it gives a move, like {"action": "dye", "cell": 2}.
Strategy = Callable[[PuzzlePosition, list[list[int]]], Mapping[str, Any]]


def play_isinglass(client: Client, session: SessionView, strategy: Strategy) -> SessionView:
    """Play a session from where it stands to its last move."""
    neighbors: dict[int, list[list[int]]] = {}
    while session["phase"] == "playing" and (board := session["board"]):
        if (number := board["number"]) not in neighbors:
            neighbors[number] = [cell["neighbors"] for cell in client.isinglass.board(session["id"], number)["cells"]]
        session = client.isinglass.move(session["id"], **strategy(board, neighbors[number]), move=session["move"])
    return session
