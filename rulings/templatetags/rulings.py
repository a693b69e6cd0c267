from django import template

from hapwhite.core import durations
from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from rulings.models import Review
from rulings.presenters import wording
from rulings.presenters.match_facts import name_in
from rulings.presenters.rulings import with_their_matches
from rulings.presenters.shapes import ReviewView
from tournaments.templatetags.schedules import told

register = template.Library()
register.filter(durations.in_seconds)
register.filter(name_in)
register.filter(told)


@register.simple_tag
def open_reviews(organizer: Player) -> list[tuple[str, str, ReviewView]]:
    """Each with the names of its match and of its player, oldest first."""
    with snapshot():
        found = with_their_matches(list(Review.objects.waiting_for(organizer).order_by("id")), organizer)
    return [
        (wording.name_of(loaded), side.shown_name, review)
        for loaded, review in found
        for side in loaded.sides
        if side.username == review["player"]
    ]


@register.filter
def tiles_bid(tiles: dict[str, int]) -> list[int]:
    """`tiles.values` in a template would find the tile of a player named "values"."""
    return list(tiles.values())
