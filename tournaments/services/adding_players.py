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
        entered = {each.player_id: each for each in event.entrants.filter(player__in=players)}
        added = [each for each in dict.fromkeys(players) if each.pk not in entered or entered[each.pk].withdrawn]
        if gone := [each for each in entered.values() if each.withdrawn]:
            entering.bring_back(event, *gone)
        if rows := [Row(1, each.username, "", None, made_up=False) for each in added if each.pk not in entered]:
            plan = entering.plan_roster(event=event, rows=rows, organizer=event.committee.creator)
            entering.import_roster(event=event, plan=plan)
        return added
