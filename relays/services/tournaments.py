"""The tournaments that a channel holds."""

from typing import Any

from django.db import transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.rules.names import username_key
from relays.access import check_is_relay, holds
from relays.errors import TournamentOngoing
from relays.models import Channel, HeldTournament, Relay
from relays.services import channels
from tournaments.models import Tournament
from tournaments.models.event import NAME_LENGTH
from tournaments.models.season import Season
from tournaments.services.event_settings import create_tournament
from tournaments.services.seasons import create_season
from tournaments.services.slugs import free_slug


def open_tournament(*, channel: Channel, name: str, **settings: Any) -> Tournament:
    check_is_relay(channel.relay)
    check_name(name)
    # Of two hosts who type it at once, the second waits here and then finds the first one's.
    tied = Channel.objects.select_for_update(no_key=True).get(pk=channels.keep(channel).pk).tournament
    if tied and tied.is_ongoing and holds(channel, tied):
        raise TournamentOngoing
    settings |= {"name": name, "slug": free_slug(Tournament, name), "season": channel.season}
    tournament = create_tournament(organizer=channel.relay, vouched=True, **settings)
    HeldTournament.objects.create(tournament=tournament, channel=channel)
    channels.change(channel, tournament=tournament)
    return tournament


def open_season(*, channel: Channel, name: str) -> Season:
    check_is_relay(channel.relay)
    check_name(name)
    season = create_season(organizer=channel.relay, name=name)
    channels.change(channel, season=season)
    return season


@transaction.atomic
def hand_over(*, tournament: Tournament, relay: str, key: str) -> Channel:
    """It is tied there too, unless that would put aside a tournament that is not over."""
    vouched = Channel.objects.filter(relay__in=Relay.objects.values("account"))
    channel = vouched.filter(relay__username_key=username_key(relay), key=key).first()
    if channel is None:
        raise BadInput(
            "No relay has such a channel. Type ?tournament in the channel, and it tells both.", attr="channel"
        )
    HeldTournament.objects.update_or_create(tournament=tournament, defaults={"channel": channel})
    if not (channel.tournament and channel.tournament.is_ongoing):
        channels.change(channel, tournament=tournament)
    return channel


@transaction.atomic
def take_back(*, tournament: Tournament) -> None:
    if not tournament.public:
        Channel.objects.filter(tournament=tournament, held__tournament=tournament).update(tournament=None)
    HeldTournament.objects.filter(tournament=tournament).delete()


def check_name(name: str) -> None:
    if not 0 < len(name) <= NAME_LENGTH:
        raise BadInput(f"Give it a name of up to {NAME_LENGTH} characters.")
