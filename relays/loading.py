from django.db.models import Q, QuerySet

from hapwhite.players.models import Player
from matches.loading import read_matches
from matches.models import Match
from matches.models.loaded_match import LoadedMatch
from relays.errors import NoTournament
from relays.models import Channel
from tournaments.models import Tournament
from tournaments.rules.choices import ONGOING_PHASES


def unfinished_matches(player: Player) -> list[LoadedMatch]:
    ids = player.seats.filter(match__ended_at=None).order_by("match_id").values_list("match_id", flat=True)
    return read_matches(list(ids))


def latest_match(player: Player) -> list[LoadedMatch]:
    """The one that ended last, if any did."""
    ended = player.seats.exclude(match__ended_at=None).order_by("-match__ended_at")
    return read_matches(list(ended.values_list("match_id", flat=True)[:1]))


def channels_of(match: Match) -> dict[int, str]:
    """By relay: where the match was challenged, or else the first channel to which its tournament is tied."""
    if match.committee_id is None:
        return {}
    tournaments = Tournament.objects.filter(committee_id=match.committee_id)
    channels = Channel.objects.filter(Q(committee_id=match.committee_id) | Q(tournament__in=tournaments))
    return dict(channels.order_by("-pk").values_list("relay_id", "key"))


def tied_tournament(relay: Player, key: str) -> Tournament:
    tied = Channel.objects.filter(relay=relay, key=key).values("tournament")
    tournament = Tournament.objects.visible_to(relay).filter(pk__in=tied).first()
    if not isinstance(tournament, Tournament):
        raise NoTournament
    return tournament


def entered_tournaments(player: Player) -> QuerySet[Tournament]:
    """Those that are not over, and that the player has not left."""
    entries = player.entries.filter(Q(withdrawn=False) | Q(left_out=True))
    return Tournament.objects.filter(pk__in=entries.values("event"), phase__in=ONGOING_PHASES)
