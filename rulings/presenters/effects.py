"""What a ruling would mean for the players, in plain words. It goes only by the views that its maker may see."""

from collections.abc import Iterator

from matches.presenters.shapes import MatchView
from matches.rules.phases import Hold, Phase
from matches.rules.rulings import RulingKind
from rulings.presenters.match_facts import name_in
from rulings.presenters.shapes import RulingOutcome, RulingView

_ALWAYS = {
    RulingKind.EXTEND: "Both players get the extra time. No board's time changes.",
    RulingKind.PAUSE: "Nobody can run out of time until you resume it. The players can still move.",
    RulingKind.RESUME: "The deadline runs again, with the time that was left.",
    RulingKind.DISMISS: "Every time, tile and result stays as it is.",
}


def effects_of(preview: RulingOutcome) -> list[str]:
    ruling, before, after = preview["ruling"], preview["before"], preview["after"]
    effects = list(_main_effect(ruling, before, after))
    if ruling["kind"] in (RulingKind.SET_RESULT, RulingKind.REPLAY) and before["result"] != after["result"]:
        effects += ["The ratings follow."] * after["rated"]
    if Hold.REVIEW in before["held"]:
        effects.append("The open review ends.")
    return effects


def _main_effect(ruling: RulingView, before: MatchView, after: MatchView) -> Iterator[str]:
    match ruling["kind"]:
        case RulingKind.SET_RESULT:
            yield _old_result(before) or "The match ends now, and no more moves can be made."
        case RulingKind.REPLAY:
            yield "Every call, time, tile and bid is wiped out. Both players start over, with new boards and cards."
            yield from filter(None, [_old_result(before)])
        case RulingKind.REPLACE_BOARD:
            yield f"All play on board {ruling['board']} is thrown away, and both must solve the new one."
            if before["players"][0]["tiles"]:
                yield "The tiles are taken back, and awarded again once both have."
        case RulingKind.SET_TIME:
            yield _of_the_tiles(before, after)
        case RulingKind.RESUME if after["held"]:
            yield "The deadline stays stopped, as something else holds it too."
        case kind:
            yield _ALWAYS[kind]


def _old_result(view: MatchView) -> str | None:
    if not view["result"]:
        return None
    if winner := view["result"]["winner"]:
        return f"This replaces the present result, in which {name_in(view, winner)} won."
    return "This replaces the present result, in which nobody won."


def _of_the_tiles(before: MatchView, after: MatchView) -> str:
    if before["phase"] in (Phase.SOLVING, Phase.RANKING):
        return "The tiles will be awarded on the corrected time."
    moved = [
        f"{new['display_name']} gains {', '.join(map(str, gained))}"
        for old, new in zip(before["players"], after["players"], strict=True)
        if (gained := [tile for tile in new["tiles"] or [] if tile not in (old["tiles"] or [])])
    ]
    return f"Tiles change hands: {', and '.join(moved)}." if moved else "Both players keep the tiles that they have."
