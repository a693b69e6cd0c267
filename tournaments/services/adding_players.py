from collections.abc import Sequence

from hapwhite.players.models import Player
from tournaments.models import Event
from tournaments.rules.rosters.rows import Row
from tournaments.services import entering
from tournaments.services.event_lock import check_ongoing, event_locked


def enter_players(*, event: Event, players: Sequence[Player]) -> list[Player]:
    """Enters or brings back accounts that exist, all or none, whatever `signup` says. Returns those who were not in."""
    with event_locked(event):
        check_ongoing(event)
        present = set(event.entrants.filter(player__in=players, withdrawn=False).values_list("player_id", flat=True))
        added = [player for player in dict.fromkeys(players) if player.pk not in present]
        for player in added:
            row = Row(1, player.username, "", None, made_up=False)
            entering.enter(event=event, row=row, organizer=event.committee.creator)
        return added
