"""Who may hand out a sign-in link for whom. A link is the whole account, so this is kept narrow."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from hapwhite.core.database import let_moves_in
from hapwhite.core.links import public_link
from hapwhite.feeds.services.signing_out import announce_sign_outs
from hapwhite.players.access import can_sign_in
from hapwhite.players.errors import AlreadySignedIn, UnknownPlayer
from hapwhite.players.models import Player, Token
from hapwhite.players.rules.names import username_key
from hapwhite.players.services.links import make_links, take_back
from matches.models import Match, Seat
from tournaments.errors import LinkNotYours, OwnOpponent
from tournaments.models import Entrant, Event
from tournaments.presenters.shapes import PlayerLink
from tournaments.services.accounts import made_by_rosters_of

LINKS_AT_ONCE = 200
YOUR_OWN_MATCH = "This account has a part in a match that you are playing, so another organizer must make its link."
LINK_COLUMNS = ("username", "display_name", "link")


class Handout(NamedTuple):
    organizer: Player
    # Where a link leads once it has signed its player in. Blank, it leads home.
    page: str
    request: HttpRequest | None
    # Whether to take each account back from whoever has it. Without that, one that is signed in gets no link.
    revoke_others: bool = False


def in_care_of(organizer: Player) -> QuerySet[Player]:
    """Those whom the organizer's rosters made and who have not taken their account over, less any present opponent."""
    return _unclaimed(organizer).exclude(closed_to(organizer))


def closed_to(organizer: Player) -> Q:
    """The accounts of the organizer's present opponents, of their managers, and of those who rule on those matches."""
    matches = organizer.seats.filter(match__started_at__isnull=False, match__ended_at=None).values("match")
    opponents = Seat.objects.filter(match__in=matches).exclude(player=organizer)
    referees = Player.objects.filter(committees__matches__in=matches)
    return ~Q(pk=organizer.pk) & (
        Q(pk__in=opponents.values("player"))
        | Q(pk__in=opponents.exclude(player__manager=None).values("player__manager"))
        | Q(pk__in=referees)
        | Q(Exists(referees), is_superuser=True)
    )


def link_for(*, entrant: Entrant, organizer: Player, request: HttpRequest, revoke_others: bool = False) -> PlayerLink:
    player = entrant.player
    anyone = organizer.is_superuser and can_sign_in(player)
    theirs = Player.objects.filter(deleted_at=None).exclude(pk=organizer.pk) if anyone else _unclaimed(organizer)
    if theirs.filter(closed_to(organizer), pk=player.pk).exists():
        raise OwnOpponent(YOUR_OWN_MATCH)
    handout = Handout(organizer, entrant.event.page_path, request, revoke_others)
    allowed = theirs.exclude(closed_to(organizer))
    (made,) = hand_out([(player, entrant.display_name)], handout, allowed=allowed)
    if made["link"] is None:
        raise AlreadySignedIn if allowed.contains(player) else LinkNotYours
    return made


@transaction.atomic
def replace_link(*, entrant: Entrant, organizer: Player, request: HttpRequest, sign_out: bool) -> PlayerLink:
    """The earlier links end too, as one may have gone astray."""
    Player.objects.lock([entrant.player])
    entrant.player.sign_in_links.filter(used=False).delete()
    return link_for(entrant=entrant, organizer=organizer, request=request, revoke_others=sign_out)


def links_for_all(*, event: Event, organizer: Player, request: HttpRequest | None = None) -> list[PlayerLink]:
    entrants = event.entrants.filter(withdrawn=False).select_related("player").order_by(*Entrant.SEED_ORDER)
    named = [(entrant.player, entrant.display_name) for entrant in entrants]
    links: list[PlayerLink] = []
    for start in range(0, len(named), LINKS_AT_ONCE):
        let_moves_in()
        some = named[start : start + LINKS_AT_ONCE]
        links += hand_out(some, Handout(organizer, event.page_path, request), allowed=in_care_of(organizer))
    return links


def links_for_match(
    *, match: Match, organizer: Player, request: HttpRequest, username: str | None = None, revoke_others: bool = False
) -> list[PlayerLink]:
    """For both players, or for the one with that username."""
    players = [seat.player for seat in match.seats.select_related("player").order_by("position")]
    named = [(player, "") for player in players if username is None or player.username_key == username_key(username)]
    if not named:
        raise UnknownPlayer("Neither player of this match has that username.", attr="username")
    return hand_out(named, Handout(organizer, match.page_path, request, revoke_others), allowed=in_care_of(organizer))


@transaction.atomic
def hand_out(named: Sequence[tuple[Player, str]], handout: Handout, *, allowed: QuerySet[Player]) -> list[PlayerLink]:
    """A link for each who is `allowed` one."""
    everyone = [player for player, _ in named]
    # A sign-in or a new password at this moment either comes first, or ends the new link.
    Player.objects.lock(everyone)
    if not handout.revoke_others:
        allowed = allowed.exclude(Exists(Token.objects.filter(player=OuterRef("pk"))))
    allowed_ids = set(allowed.filter(pk__in=[player.pk for player in everyone]).values_list("pk", flat=True))
    players = [player for player in everyone if player.pk in allowed_ids]
    if handout.revoke_others:
        take_back(players=players)
        announce_sign_outs(allowed_ids)
    made = make_links(players=players)
    paths = [path.replace("#", f"?next={handout.page}#") for path in made] if handout.page else made
    links = {player: public_link(path, handout.request) for player, path in zip(players, paths, strict=True)}
    return [
        {"username": player.username, "display_name": name or player.shown_name, "link": links.get(player)}
        for player, name in named
    ]


def _unclaimed(organizer: Player) -> QuerySet[Player]:
    made = Player.objects.exclude(roster_account=None) if organizer.is_superuser else made_by_rosters_of(organizer)
    return made.filter(
        password__startswith=UNUSABLE_PASSWORD_PREFIX, is_organizer=False, is_superuser=False, was_cohost=False
    )
