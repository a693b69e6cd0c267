"""Who hosts in a channel, and where their say ends."""

from datetime import timedelta

from django.db.models import Q, QuerySet

from hapwhite.core import clock
from hapwhite.players.models import Player
from matches.models import Match
from relays.errors import NotARelay, NotYourChannel
from relays.models import Channel, HeldTournament, Member, Relay
from tournaments.models import Tournament

_MODERATORS_REMEMBERED = timedelta(days=30)
_MODERATORS_TRUSTED = timedelta(hours=1)


def hosts_in(player: Player, channel: Channel) -> bool:
    """Without being a moderator, which only the relay can tell."""
    return Member.objects.filter(channel=channel.pk, player=player, is_host=True).exists()


def named_hosts(channel: Channel) -> list[Player]:
    """The members who host in chat, and the organizers who do in the admin."""
    members = Member.objects.filter(channel=channel.pk, is_host=True).values("player")
    organizers = Player.objects.filter(committees__in=[channel.committee_id]).exclude(pk=channel.relay_id).values("pk")
    return list(Player.objects.filter(Q(pk__in=members) | Q(pk__in=organizers)).order_by("pk"))


def hosts_to_call(channel: Channel) -> list[Member]:
    moderators = Q(was_moderator=True, seen_at__gte=clock.now() - _MODERATORS_REMEMBERED)
    called = channel.members.filter(Q(is_host=True) | moderators).select_related("player")
    return list(called.order_by("-is_host", "-seen_at", "pk"))


def surely_hosts(member: Member) -> bool:
    """Only a command shows that someone is still a moderator, so a secret is sent unasked only soon after one."""
    return member.is_host or (member.was_moderator and member.seen_at >= clock.now() - _MODERATORS_TRUSTED)


def held_matches(channel: Channel) -> QuerySet[Match]:
    """Those that began in it, and those of the tournaments that it holds."""
    if channel.pk is None:
        return Match.objects.none()
    held = HeldTournament.objects.filter(channel=channel).values_list("tournament__committee", flat=True)
    return Match.objects.filter(committee__in=[channel.committee_id, *held])


def is_held_in(match: Match, channel: Channel) -> bool:
    return held_matches(channel).filter(pk=match.pk).exists()


def holds(channel: Channel, tournament: Tournament) -> bool:
    return HeldTournament.objects.filter(channel=channel.pk, tournament=tournament).exists()


def is_relay(account: Player) -> bool:
    return Relay.objects.filter(account=account).exists()


def check_is_relay(account: Player) -> None:
    if not is_relay(account):
        raise NotARelay


def check_are_its_people(relay: Player, people: list[Player]) -> None:
    if any(each.manager_id != relay.pk for each in people):
        raise NotYourChannel("A host has a say only over people of this chat. Mention them.")
