"""A match's terms in words. They follow from the options' declarations."""

from hapwhite.core.durations import exactly
from matches.rules.option_kinds import Kind, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import OPTIONS, USUAL, Options
from tournaments.rules.choices import DEADLINES_BY_PACE, Pace

_LIVE = "The pace is live: {ready_seconds} to say ready, {solve_seconds} for the boards, {move_seconds} for a move."


def with_terms(text: str, options: Options) -> str:
    """The usual terms go without saying."""
    terms = unusual_terms(options)
    return f"{text}\n{terms}" if terms else text


def unusual_terms(options: Options) -> str:
    changed = {name: value for name, value in options._asdict().items() if value != getattr(USUAL, name)}
    live = DEADLINES_BY_PACE[Pace.LIVE]
    if live.items() <= changed.items():
        pace = [_LIVE.format(**{name: exactly(changed.pop(name)) for name in live})]
    else:
        pace = []
    return " ".join([*pace, *(_term(name, value) for name, value in changed.items())])


def _term(name: str, value: object) -> str:
    if name == "penalty_seconds":
        return f"The penalty is {value} s."
    return f"{OPTIONS[name].label}: {_value(OPTIONS[name].kind, value)}."


def _value(kind: Kind, value: object) -> str:
    match kind, value:
        case (Seconds(in_minutes=True) | SecondsOrNone(), int(seconds)):
            return exactly(seconds)
        case Switch(), _:
            return "yes" if value else "no"
        case Split(), tuple(sizes):
            return ", ".join(map(str, sizes))
    return str(value)
