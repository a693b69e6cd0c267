"""The matches that begin in a channel."""

from datetime import datetime
from uuid import UUID

from hapwhite.players.models import Committee, Player
from hapwhite.players.services.accounts import check_not_deleted
from matches.errors import MatchOver
from matches.loading import lock_match
from matches.models.loaded_match import LoadedMatch
from matches.rules.options import Options
from matches.rules.phases import Cancellation
from matches.services import creating, rematches
from matches.services.endings import call_off
from matches.services.saving import save
from relays.access import check_are_its_people, check_is_relay
from relays.models import Channel
from relays.services.channels import keep, note_members


def challenge(*, channel: Channel, inviter: Player, opponent: Player, options: Options) -> LoadedMatch:
    committee = _hosts_for(channel, [inviter, opponent])
    return creating.invite(inviter=inviter, opponent=opponent, setup=creating.MatchSetup(options), committee=committee)


def rematch(*, channel: Channel, original: LoadedMatch, player: Player, arrived_at: datetime) -> LoadedMatch:
    committee = _hosts_for(channel, [side.seat.player for side in original.sides])
    return rematches.rematch(match_id=original.match.id, player=player, arrived_at=arrived_at, committee=committee)


def start(*, channel: Channel, host: Player, players: list[Player], options: Options) -> LoadedMatch:
    """A host who names themselves has chosen the opponent and the hour, so that match is unrated."""
    check_is_relay(channel.relay)
    check_are_its_people(channel.relay, players)
    Player.objects.lock([host, *players])
    check_not_deleted(host, *players)
    creating.check_room_for_another(host)
    note_members(channel=channel, people=players)
    setup = creating.MatchSetup(options, rated=host not in players)
    return creating.start_match(players=players, setup=setup, committee=keep(channel).committee, invited_by=host)


def cancel(*, match_id: UUID) -> LoadedMatch:
    loaded = lock_match(match_id)
    if loaded.is_over:
        raise MatchOver
    call_off(loaded, Cancellation.RULING)
    save(loaded)
    return loaded


def _hosts_for(channel: Channel, players: list[Player]) -> Committee | None:
    """Hosts can set the result, so they get no say over a player from elsewhere."""
    if not all(each.is_house or each.manager_id == channel.relay_id for each in players):
        return None
    note_members(channel=channel, people=players)
    return keep(channel).committee
