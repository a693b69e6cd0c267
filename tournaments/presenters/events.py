from hapwhite.core import clock
from hapwhite.core.database import snapshot
from hapwhite.feeds.loading import last_event
from hapwhite.players.models import Player
from tournaments.loading import Entry
from tournaments.models import Entrant, Event
from tournaments.presenters import shapes
from tournaments.presenters.recall import Recall
from tournaments.rules.choices import Phase

ENTRANT_COLUMNS = ("username", "display_name", "seeding", "withdrawn")


def head_of(event: Event, entrant_count: int) -> shapes.EventHead:
    return {
        "slug": event.slug,
        "name": event.name,
        "description": event.description,
        "phase": Phase(event.phase),
        "public": event.public,
        "signup": event.signup,
        "season": event.season_id,
        "entrant_count": entrant_count,
        "created_at": event.created_at,
        "ended_at": event.ended_at,
    }


def details_of(event: Event, viewer: Player | None) -> shapes.EventDetails:
    own = event.entrants.select_related("player").filter(player=viewer).first() if viewer else None
    return {
        "organizers": organizers_of(event.committee_id),
        "you": entrant_view(own) if own else None,
        "last_event": last_event(event.feed),
        "server_time": clock.now(),
    }


def organizers_of(committee_id: int) -> list[str]:
    organizers = Player.objects.filter(committees=committee_id)
    return list(organizers.order_by("pk").values_list("username", flat=True))


def entrants_of(event: Event) -> list[shapes.EntrantView]:
    with snapshot():
        recall = Recall(event)
        return recall.part("entrants", recall.entries_version, lambda: [*map(entry_view, recall.entries().values())])


def entrant_view(entrant: Entrant) -> shapes.EntrantView:
    player = entrant.player
    name = entrant.display_name or player.display_name
    marks = entrant.withdrawn, entrant.checked_in, entrant.waiting, entrant.left_out
    return entry_view(Entry(player.pk, player.username, name, entrant.seeding, *marks))


def entry_view(entry: Entry) -> shapes.EntrantView:
    return {
        "username": entry.username,
        "display_name": entry.display_name,
        "seeding": entry.seeding,
        "withdrawn": entry.withdrawn,
        "checked_in": entry.checked_in,
        "waiting": entry.waiting,
        "left_out": entry.left_out,
    }
