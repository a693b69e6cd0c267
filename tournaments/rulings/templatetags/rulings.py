from django import template

from hapwhite.players.models import Player
from tournaments.rulings.models import Review

register = template.Library()


@register.simple_tag
def open_reviews(organizer: Player) -> list[Review]:
    return list(Review.objects.waiting_for(organizer).select_related("seat__player").order_by("id"))
