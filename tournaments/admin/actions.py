"""The buttons that act on a whole event."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse

from tournaments.admin.pages import EventPage
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Event
from tournaments.presenters.news import CHANGES
from tournaments.rules.rosters.rows import few
from tournaments.services import contests, running


class Action(NamedTuple):
    service: Callable[..., None]
    button: str
    consequence: str
    done: str
    # Whether the service asks who is acting.
    takes_by: bool = False


ACTIONS = {
    ("tournament", "start"): Action(
        running.start,
        "Start the tournament",
        "Round 1 is paired, and sign-up ends. The players' deadlines run from the moment the round is released.",
        "The tournament has started.",
    ),
    ("tournament", "pause"): Action(
        partial(running.set_paused, paused=True),
        "Pause the tournament",
        "Every deadline stands still, and no new round begins. Players can still move, and an open board's clock runs.",
        CHANGES[TournamentFeedEvent.TOURNAMENT_PAUSED],
    ),
    ("tournament", "resume"): Action(
        partial(running.set_paused, paused=False),
        "Resume the tournament",
        "Every player gets back the time that they had left.",
        CHANGES[TournamentFeedEvent.TOURNAMENT_RESUMED],
    ),
    ("tournament", "cancel"): Action(
        running.cancel,
        "Cancel the tournament",
        "Matches under way are called off, and there is no winner. Finished matches keep their results. "
        "This cannot be undone.",
        CHANGES[TournamentFeedEvent.TOURNAMENT_CANCELLED],
        takes_by=True,
    ),
    ("contest", "close"): Action(
        contests.close,
        "Close the contest",
        "Unfinished attempts end with no score. Everyone's moves and the best known lines become visible. "
        "This cannot be undone.",
        CHANGES[TournamentFeedEvent.CONTEST_CLOSED],
    ),
}


class ActionPage(EventPage[Event]):
    def get(self, request: HttpRequest, action: str) -> HttpResponse:
        chosen = self._named(action)
        absent = _not_signed_in(self.event) if action == "start" else []
        return self.ask(f"{chosen.button}?", " ".join([chosen.consequence, *absent]), chosen.button)

    def post(self, request: HttpRequest, action: str) -> HttpResponse:
        chosen = self._named(action)
        given = {self.event.kind: self.event, **({"by": self.organizer} if chosen.takes_by else {})}
        return self.carry_out(partial(chosen.service, **given), chosen.done)

    def _named(self, action: str) -> Action:
        if (self.event.kind, action) not in ACTIONS:
            raise Http404
        return ACTIONS[self.event.kind, action]


def _not_signed_in(event: Event) -> list[str]:
    locked_out = event.entrants.filter(player__roster_account__isnull=False, player__tokens=None, waiting=False)
    names = [str(each) for each in locked_out.select_related("player").order_by("pk")]
    return [f"These have not signed in yet, and need their links in time to play: {few(names)}."] if names else []
