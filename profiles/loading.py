from uuid import UUID

from hapwhite.core.rows import Rows, fetch
from hapwhite.players.models import Erasure, Player
from profiles.models import Audience, Result
from profiles.rules.former_names import FormerName

# How many matches a profile's figure for bidding rests on.
RECENT_MATCHES = 20

_RESULTS = Rows(Result, "r")
_SELECT_RESULTS = f"SELECT {_RESULTS.columns} FROM profiles_result r WHERE r.match_id = %s"


def results_in(match_id: UUID) -> list[Result]:
    return [_RESULTS.instance(row) for row in fetch(_SELECT_RESULTS, [match_id.hex])]


def recent_results(player: Player, audience: Audience, opponent: Player | None) -> list[Result]:
    """The latest first."""
    results = Result.objects.filter(player=player, audience=audience, **({"opponent": opponent} if opponent else {}))
    return list(results.select_related("opponent").order_by("-ended_at", "-match_id")[:RECENT_MATCHES])


def former_name(erasure: Erasure) -> FormerName:
    return FormerName(erasure.username, erasure.player.username, erasure.player.shown_name)
