"""A match's analysis: one player's chance from step to step, and whom each part of the match helped."""

from functools import lru_cache

from matches.presenters.analysis import MatchAnalysis, OddsCauses
from matches.presenters.odds import percent
from matches.presenters.pictures.canvas import GOOD, INK, LINE, PANEL, QUIET, SUN, Canvas, shortened
from matches.presenters.pictures.lettering import labels
from matches.presenters.shapes import MatchView

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 800, 70, 730, 130, 330
MIDDLE, FIRST_ROW, ROW = WIDTH / 2, 462, 44
_OWNS = "\N{RIGHT SINGLE QUOTATION MARK}s"

Figures = tuple[tuple[str, float], ...]


def analysis_picture(view: MatchView, analysis: MatchAnalysis) -> bytes:
    """Of the first seat, for it is posted where both players look."""
    username, names = view["players"][0]["username"], tuple(shortened(name, 32, 270) for name in labels(view))
    rows = _causes(analysis["causes"][username], names, practice=view["practice"])
    steps = [("Start", 0.5), ("Tiles", analysis["opening_odds"][username])]
    steps += [(f"R{each['number']}", each["odds_after"][username]) for each in analysis["rounds"]]
    return _draw(names, tuple(steps), tuple(rows), tuple(_penalties(analysis, username, names)))


@lru_cache(maxsize=32)
def _draw(names: tuple[str, ...], steps: Figures, rows: Figures, costs: Figures) -> bytes:
    first_cost = FIRST_ROW + ROW * (len(rows) + 1)
    foot = first_cost + ROW * (len(costs) or -1)
    canvas = Canvas(WIDTH, foot + 50)
    canvas.text(MIDDLE, 40, f"{names[0]}{_OWNS} chance of winning", 32)
    _draw_graph(canvas, dict(steps))
    canvas.text(MIDDLE, FIRST_ROW - ROW, "Who gained from what", 22)
    for row, (cause, change) in enumerate(rows):
        _draw_cause(canvas, FIRST_ROW + row * ROW, cause, change, names)
    if costs:
        canvas.text(MIDDLE, first_cost - ROW, "Who gained from each penalty", 22)
    for row, (penalty, change) in enumerate(costs):
        _draw_cause(canvas, first_cost + row * ROW, penalty, change, names)
    canvas.text(
        MIDDLE,
        foot,
        "Each figure is how much that added to a player\N{RIGHT SINGLE QUOTATION MARK}s chance of winning.",
        17,
        QUIET,
    )
    canvas.text(MIDDLE, foot + 24, "Bids are sealed, so even the best one can lose. That counts as luck.", 17, QUIET)
    return canvas.png()


def _causes(causes: OddsCauses, names: tuple[str, ...], *, practice: bool) -> list[tuple[str, float]]:
    return [
        ("The tiles chosen" if practice else "Speed on the boards", causes["boards"]),
        ("The order of the cards", causes["cards"]),
        (f"{names[0]}{_OWNS} weak bids", causes["own_mistakes"]),
        (f"{names[1]}{_OWNS} weak bids", causes["opponents_mistakes"]),
        ("Luck in the bidding", causes["guesses"]),
    ]


def _penalties(analysis: MatchAnalysis, first: str, names: tuple[str, ...]) -> list[tuple[str, float]]:
    """Like the causes, each as a change in the first seat's chance."""
    return [
        (f"{names[0]}{_OWNS} board {each['board']}", -each["cost"])
        if each["player"] == first
        else (f"{names[1]}{_OWNS} board {each['board']}", each["cost"])
        for each in analysis["penalties"]
    ]


def _draw_graph(canvas: Canvas, steps: dict[str, float]) -> None:
    canvas.box(MIDDLE, (TOP + BOTTOM) / 2, WIDTH - 40, BOTTOM - TOP + 100, PANEL)
    points = [
        (LEFT + (RIGHT - LEFT) * step / (len(steps) - 1), BOTTOM - (BOTTOM - TOP) * chance)
        for step, chance in enumerate(steps.values())
    ]
    for y in (TOP, (TOP + BOTTOM) / 2, BOTTOM):
        canvas.line([(LEFT, y), (RIGHT, y)], LINE, 1)
    canvas.line(points, INK, 3)
    for (x, y), (name, chance) in zip(points, steps.items(), strict=True):
        canvas.box(x, y, 52, 26, SUN)
        canvas.text(x, y, percent(chance), 16)
        canvas.text(x, BOTTOM + 32, name, 17, QUIET)


def _draw_cause(canvas: Canvas, y: float, cause: str, change: float, names: tuple[str, ...]) -> None:
    canvas.box(MIDDLE, y, WIDTH - 40, ROW - 6, PANEL)
    canvas.text(44, y, cause, 22, align="left")
    if gain := round(abs(change) * 100):
        canvas.text(WIDTH - 44, y, f"helped {names[change < 0]} by {gain}%", 22, GOOD, "right")
    else:
        canvas.text(WIDTH - 44, y, "changed little" if change else "changed nothing", 22, QUIET, "right")
