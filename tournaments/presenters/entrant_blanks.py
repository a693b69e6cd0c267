"""A stored sentence holds a blank for each entrant, so that it follows a rename and keeps no deleted player's name."""

import re

from tournaments.models import Entrant

_BLANK = re.compile(r"\{entrant (\d+)\}")


def blank_for(entrant_id: int | None) -> str:
    return f"{{entrant {entrant_id}}}"


def filled_in(sentences: list[str]) -> list[str]:
    wanted = {int(found) for sentence in sentences for found in _BLANK.findall(sentence)}
    names = {str(each.pk): str(each) for each in Entrant.objects.filter(pk__in=wanted).select_related("player")}
    return [_BLANK.sub(lambda blank: names[blank[1]], sentence) for sentence in sentences]
