"""A match's terms in words. They follow from the options' declarations."""

from hapwhite.core.durations import exactly
from matches.rules.option_kinds import Kind, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import OPTIONS, USUAL, Options


def with_terms(text: str, options: Options) -> str:
    """The usual terms go without saying."""
    terms = unusual_terms(options)
    return f"{text}\nThe terms are not the usual ones. {terms}" if terms else text


def unusual_terms(options: Options) -> str:
    changed = [name for name in OPTIONS if getattr(options, name) != getattr(USUAL, name)]
    return " ".join(f"{OPTIONS[name].label}: {_value(OPTIONS[name].kind, getattr(options, name))}." for name in changed)


def _value(kind: Kind, value: object) -> str:
    match kind, value:
        case (Seconds(in_minutes=True) | SecondsOrNone(), int(seconds)):
            return exactly(seconds)
        case Switch(), _:
            return "yes" if value else "no"
        case Split(), tuple(sizes):
            return ", ".join(map(str, sizes))
    return str(value)
