from collections.abc import Iterable

from django.db.models import Case, Count, OuterRef, Q, QuerySet, Subquery, When

from hapwhite.players.models import Player
from matches.loading import read_matches
from matches.models.loaded_match import LoadedMatch
from relays.models import Channel, HeldTournament, Member, Preferences
from sprints.loading import LoadedSprint, with_boards
from sprints.rules.phases import SprintPhase
from tournaments.models import Tournament
from tournaments.rules.choices import ONGOING_PHASES


def unfinished_matches(player: Player) -> list[LoadedMatch]:
    ids = player.seats.filter(match__ended_at=None).order_by("match_id").values_list("match_id", flat=True)
    return read_matches(list(ids))


def latest_match(player: Player) -> list[LoadedMatch]:
    """The one that ended last, if any did."""
    ended = player.seats.exclude(match__ended_at=None).order_by("-match__ended_at")
    return read_matches(list(ended.values_list("match_id", flat=True)[:1]))


def find_channel(relay: Player, key: str) -> Channel:
    channel = Channel.objects.filter(relay=relay, key=key).first() or Channel(key=key)
    channel.relay = relay
    return channel


def tournaments_known_in(channel: Channel) -> QuerySet[Tournament]:
    """Communities that share a relay share its account, and still none may see what another holds in private."""
    own = HeldTournament.objects.filter(channel=channel.pk).values("tournament")
    held = HeldTournament.objects.filter(channel__relay=channel.relay).values("tournament")
    seen = Tournament.objects.visible_to(channel.relay).filter(Q(public=True) | ~Q(pk__in=held)).values("pk")
    return Tournament.objects.filter(Q(pk__in=own) | Q(pk__in=seen))


def tied_tournament(channel: Channel) -> Tournament | None:
    """A tie outlasts the right to know of a tournament, as when that is made private."""
    return tournaments_known_in(channel).filter(pk=channel.tournament_id).first() if channel.tournament_id else None


def channels_of(loaded: LoadedMatch) -> dict[int, Channel]:
    """By relay, for each that has a player in it: the channel in which a match is told.

    That is the one that holds it. Failing that, it is one that both players use or that its tournament is tied to.
    """
    committee = loaded.match.committee_id
    relays = {side.manager_id for side in loaded.sides if side.manager_id}
    if committee is None:
        return {}
    held = HeldTournament.objects.filter(tournament__committee=committee).values("channel")
    found = _by_relay(Channel.objects.filter(Q(committee=committee) | Q(pk__in=held), relay__in=relays))
    if others := relays - found.keys():
        following = _channels_that_follow(loaded).filter(relay__in=others)
        found |= _by_relay(each for each in following if loaded.match.public or tied_tournament(each))
    return found


def channels_following(tournament: Tournament) -> list[Channel]:
    held = HeldTournament.objects.filter(tournament=tournament).values("channel")
    return list(
        Channel.objects.filter(Q(tournament=tournament) | Q(pk__in=held)).select_related("relay").order_by("pk")
    )


def last_channel_of(player: Player) -> Channel | None:
    members = Member.objects.filter(player=player).exclude(channel__key="").select_related("channel")
    return next((each.channel for each in members.order_by("-seen_at", "-pk")[:1]), None)


def preferences_of(player: Player) -> Preferences:
    return Preferences.objects.filter(player=player).first() or Preferences(player=player)


def sprint_under_way(player: Player) -> LoadedSprint | None:
    """The last that they began in chat. One that they left in a browser is not what a message means."""
    begun = Preferences.objects.filter(player=player).values("sprint")
    return next(iter(with_boards(list(player.sprints.filter(pk__in=begun, phase=SprintPhase.SOLVING)))), None)


def _channels_that_follow(loaded: LoadedMatch) -> QuerySet[Channel]:
    """The best last."""
    players = [side.seat.player_id for side in loaded.sides]
    theirs = Member.objects.filter(player__in=players).exclude(channel__key="")
    tied = Q(tournament__in=Tournament.objects.filter(committee=loaded.match.committee_id))
    shared = theirs.values("channel").annotate(count=Count("pk")).filter(count=2).values("channel")
    channels = Channel.objects.filter(tied | Q(pk__in=shared) if loaded.match.public else tied)
    last_seen = theirs.filter(channel=OuterRef("pk")).order_by("-seen_at").values("seen_at")[:1]
    return channels.order_by(
        Case(When(tied, then=1), default=0),
        Case(When(pk__in=shared, then=1), default=0),
        Subquery(last_seen).asc(nulls_first=True),
        "-pk",
    )


def _by_relay(channels: Iterable[Channel]) -> dict[int, Channel]:
    return {each.relay_id: each for each in channels}


def entered_tournaments(player: Player) -> QuerySet[Tournament]:
    """Those that are not over, and that the player has not left."""
    entries = player.entries.filter(Q(withdrawn=False) | Q(left_out=True))
    return Tournament.objects.filter(pk__in=entries.values("event"), phase__in=ONGOING_PHASES)
