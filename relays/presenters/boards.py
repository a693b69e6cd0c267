"""A board's picture in chat, and how each player did on it."""

from urllib.parse import urlencode

from matches.presenters.pictures import paths
from matches.presenters.shapes import MatchView
from relays.models import Preferences
from relays.presenters.status import verdict
from relays.presenters.wording import Reply, listed, names_in


def both_runs(view: MatchView, number: int) -> Reply:
    """Once the tiles are awarded. The pieces are numbered, so that a spectator can follow the calls."""
    lines = [f"Board {number}"]
    for name, seat in zip(names_in(view).values(), view["players"], strict=True):
        board = (seat["boards"] or [])[number - 1]
        lines.append(f"{name}: {verdict(board)}. Called {listed(board['calls']) or 'nothing'}. Tile {board['tile']}.")
    return Reply("\n".join(lines), image=f"{paths.board(view['id'], number)}?numbers=true")


def as_preferred(image: str, preferences: Preferences) -> str:
    path, _, query = image.partition("?")
    wanted = {"numbers": preferences.numbers or bool(query), "marks": preferences.marks}
    chosen = urlencode({name: "true" for name, is_wanted in wanted.items() if is_wanted})
    return f"{path}?{chosen}" if chosen else path
