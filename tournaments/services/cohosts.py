"""Takes back from a co-host who leaves the ways into players' accounts that the role gave them.

A token got through the co-host's link may be theirs or the player's, and nothing tells which.
"""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from hapwhite.feeds.services.signing_out import announce_sign_outs
from hapwhite.players.models import Committee, Player, SignInLink, Token
from hapwhite.players.services.cohosts import remove_cohost
from matches.models import Seat
from matches.rules.phases import UNDER_WAY
from tournaments.models import Entrant
from tournaments.rules.choices import Phase
from tournaments.services.advancing import let_moves_in
from tournaments.services.links import LINKS_AT_ONCE


def dismiss_cohost(*, committee: Committee, player: Player) -> list[Player]:
    """Returns those who were signed out, and have no device left. A superuser loses no right, and so no link."""
    accounts = Player.objects.filter(roster_account__committee=committee)
    with transaction.atomic():
        Player.objects.lock([player])
        loses_links = not player.is_superuser and committee.organizers.contains(player)
        remove_cohost(committee=committee, player=player)
        if not loses_links:
            return []
        _end_links(accounts, player)
        signed_out = _end_tokens(accounts, player)
    for start in range(0, len(signed_out), LINKS_AT_ONCE):
        let_moves_in()
        announce_sign_outs(signed_out[start : start + LINKS_AT_ONCE])
    return list(accounts.filter(pk__in=signed_out, tokens=None).order_by("username_key"))


def tokens_of_former_cohosts() -> QuerySet[Token]:
    """Those that were spared when the holder of their link left."""
    still_hosts = Committee.objects.filter(
        pk=OuterRef("player__roster_account__committee"), organizers=OuterRef("holder")
    )
    return Token.objects.filter(~Exists(still_hosts), holder__is_superuser=False)


def _end_links(accounts: QuerySet[Player], cohost: Player) -> None:
    """A link from release 1.0 may be anybody's. It is ended too, unless its player has yet to sign in."""
    signed_in = Exists(Token.objects.filter(player=OuterRef("player")))
    SignInLink.objects.filter(Q(holder=cohost) | Q(signed_in, holder_unknown=True), player__in=accounts).delete()


def _end_tokens(accounts: QuerySet[Player], cohost: Player) -> list[int]:
    """Spares a player in mid-play who has no other device, and could forfeit for want of one."""
    theirs = {"player": OuterRef("player")}
    in_match = Exists(Seat.objects.filter(**theirs, match__phase__in=UNDER_WAY))
    in_event = Exists(Entrant.objects.filter(**theirs, withdrawn=False, event__phase=Phase.RUNNING))
    other_device = Exists(Token.objects.filter(**theirs).exclude(holder=cohost))
    ended = Token.objects.filter(other_device | (~in_match & ~in_event), holder=cohost, player__in=accounts)
    player_ids = sorted(set(ended.values_list("player", flat=True)))
    ended.delete()
    return player_ids
