"""Rulings in an organizer's words."""

from hapwhite.core.durations import exactly, in_seconds
from matches.models.loaded_match import LoadedMatch
from matches.rules.rulings import RulingKind, RulingTerms


def summary_of(kind: RulingKind, terms: RulingTerms) -> str:
    match kind:
        case RulingKind.EXTEND:
            return f"The deadline is extended by {exactly(terms['seconds'])}."
        case RulingKind.SET_TIME:
            return _correction(terms)
        case RulingKind.REPLACE_BOARD:
            return f"Both players get a fresh board {terms['board']}."
        case RulingKind.SET_RESULT:
            return f"{terms['winner']} wins the match." if terms["winner"] else "The match ends with no winner."
        case RulingKind.PAUSE:
            return "The match is paused."
        case RulingKind.RESUME:
            return "The match is resumed."
        case RulingKind.REPLAY:
            return "The match is played again from the start."
        case RulingKind.DISMISS:
            return "The review ends with no change."


def _correction(terms: RulingTerms) -> str:
    """`terms` lacks whatever is still a secret to its reader."""
    if not terms:
        return "A time is corrected. The details follow with the tiles."
    if "penalty_ms" not in terms:
        new = in_seconds(terms["elapsed_ms"])
        return f"{terms['player']}'s board {terms['board']} is corrected. Its time is {new}, before any penalty."
    old = time_and_penalty(terms["old_elapsed_ms"], terms["old_penalty_ms"])
    new = time_and_penalty(terms["elapsed_ms"], terms["penalty_ms"])
    return f"{terms['player']}'s time on board {terms['board']} is corrected from {old} to {new}."


def name_of(loaded: LoadedMatch) -> str:
    return " v ".join(side.shown_name for side in loaded.sides)


def time_and_penalty(elapsed_ms: int, penalty_ms: int) -> str:
    return in_seconds(elapsed_ms) + (f" plus a penalty of {in_seconds(penalty_ms)}" if penalty_ms else "")
