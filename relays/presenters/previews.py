"""What a ruling would do, in words that anyone in the match's thread may read."""

from matches.presenters.shapes import MatchView
from relays.presenters.match_words import ruling_summary
from relays.presenters.wording import harmless, names_in, versus
from rulings.presenters.effects import effects_of
from rulings.presenters.shapes import RulingOutcome

_SECRET_TIME = "{name}'s time on board {board} is corrected. The old time is told with the tiles."


def ruling_preview(outcome: RulingOutcome, view: MatchView, *, is_secret: bool) -> list[str]:
    ruling = outcome["ruling"]
    if is_secret and "player" in ruling:
        summary = _SECRET_TIME.format(name=names_in(view)[ruling["player"]], board=ruling["board"])
    else:
        summary = ruling_summary(ruling, view)
    changes = [
        f"{each['what']}. Now: {each['before']}. Then: {each['after']}." for each in outcome["tournament_changes"]
    ]
    follows = [*effects_of(outcome), *changes, *outcome["not_undone"]]
    return [f"A preview of a ruling on {versus(view)}:", summary, *map(harmless, follows)]
