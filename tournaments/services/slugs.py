from itertools import count

from django.utils.text import slugify

from tournaments.models import Event, Season
from tournaments.models.event import SLUG_LENGTH


def free_slug(kind: type[Event | Season], name: str) -> str:
    """A short name made from this name, with a number if it is taken. Chat would take underscores for italics."""
    stem = slugify(name.replace("_", " "))[: SLUG_LENGTH - 5] or kind.__name__.lower()
    taken = set(kind.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)
