from typing import Annotated, Any, NotRequired, TypedDict

from hapwhite.core.published import PublishedAs
from matches.rules.options import OPTIONS, Options, options_in_play

_FIELDS = {
    name: NotRequired[option.kind.published] if option.house_only else option.kind.published
    for name, option in OPTIONS.items()
}
_PUBLISHED = TypedDict("MatchOptions", _FIELDS)  # type: ignore[misc]

MatchOptions = Annotated[dict[str, Any], PublishedAs(lambda: _PUBLISHED)]


def options_view(options: Options, *, with_house: bool = False) -> MatchOptions:
    values = {name: getattr(options, name) for name in options_in_play(with_house=with_house)}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}
