"""Why an organizer gets no sign-in link for a player, and what to do about it."""

from collections.abc import Sequence
from itertools import islice

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from hapwhite.core.links import public_link
from hapwhite.players.access import can_sign_in
from hapwhite.players.models import Player
from tournaments.admin.pages import EventPage
from tournaments.models import Event
from tournaments.presenters.shapes import PlayerLink
from tournaments.services.links import LINKS_AT_ONCE, YOUR_OWN_MATCH, closed_to, in_care_of
from tournaments.services.withdrawing import find_entrant

_SIGNED_IN = "They are signed in already."


def with_reasons(links: Sequence[PlayerLink], organizer: Player) -> list[dict[str, object]]:
    missing = (each["username"] for each in links if not each["link"])
    opponents = set(Player.objects.filter(closed_to(organizer)).values_list("pk", flat=True))
    reasons = {}
    while some := list(islice(missing, LINKS_AT_ONCE)):
        signed_in = set(in_care_of(organizer).filter(username__in=some).values_list("pk", flat=True))
        for player in Player.objects.filter(username__in=some).select_related("roster_account__committee__creator"):
            reason = _SIGNED_IN if player.pk in signed_in else _reason(player, is_opponent=player.pk in opponents)
            reasons[player.username] = reason
    return [{**each, "reason": reasons.get(each["username"])} for each in links]


def _reason(player: Player, *, is_opponent: bool) -> str:
    if is_opponent:
        return YOUR_OWN_MATCH
    if not can_sign_in(player):
        return "They play through a bot, which gets them in."
    if player.has_usable_password():
        return "They have their own password."
    if account := getattr(player, "roster_account", None):
        return (
            f"Their account was made for another event, by {account.committee.creator.shown_name}. "
            "Its organizers can make them a link, and an earlier link may still work."
        )
    return "The account is their own, and no roster made it."


class LockedOutPage(EventPage[Event]):
    """Says what a new link would end, before its button. Whoever may make none is told who can."""

    tab = "entrants"

    def get(self, request: HttpRequest, username: str) -> HttpResponse:
        superusers = Player.objects.filter(is_superuser=True).order_by("username_key")
        entrant = find_entrant(self.event, username)
        return self.show(
            "locked_out",
            entrant=entrant,
            superusers=superusers,
            by_mail=public_link("/reset-password", request) if settings.SENDS_EMAIL else None,
            may_link=self.organizer.is_superuser or in_care_of(self.organizer).contains(entrant.player),
        )
