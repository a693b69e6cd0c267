from dataclasses import replace
from typing import Any

from django.urls import URLPattern, include, path

from tournaments.api import contests, entrants, organizers, single_matches, tournaments
from tournaments.api.endpoints import EventEndpoint

_OF_EVERY_EVENT = {
    "roster/": entrants.RosterEndpoint,
    "entrants/": entrants.EntrantsEndpoint,
    "entrants/<str:username>/withdraw/": entrants.WithdrawEndpoint,
    "entrants/<str:username>/link/": entrants.LinkEndpoint,
    "links/": entrants.LinksEndpoint,
    "organizers/": organizers.CohostsEndpoint,
    "organizers/<str:username>/": organizers.CohostEndpoint,
    "events/": organizers.EventsEndpoint,
}


def _shared_routes(base: type[EventEndpoint[Any]]) -> list[URLPattern]:
    """Each gets a class of its own for this kind of event, whose word fills the gap in its operations' names."""
    routes = []
    for route, endpoint in _OF_EVERY_EVENT.items():
        handlers = {
            method: _named_for(base.kind.__name__.lower(), handler)
            for method, handler in vars(endpoint).items()
            if hasattr(handler, "operation")
        }
        mounted: Any = type(endpoint.__name__, (endpoint,), {"kind": base.kind, "tag": base.tag, **handlers})
        routes.append(path(route, mounted.as_view()))
    return routes


def _named_for(kind: str, handler: Any) -> Any:
    return replace(handler.operation, name=handler.operation.name.format(kind))(handler.__wrapped__)


one_tournament = [
    path("", tournaments.TournamentEndpoint.as_view()),
    path("standings/", tournaments.StandingsEndpoint.as_view()),
    path("settings/", tournaments.SettingsEndpoint.as_view()),
    path("start/", tournaments.StartEndpoint.as_view()),
    path("pause/", tournaments.PauseEndpoint.as_view()),
    path("resume/", tournaments.ResumeEndpoint.as_view()),
    path("cancel/", tournaments.CancelEndpoint.as_view()),
    path("rounds/<int:number>/pairings/", tournaments.PairingsEndpoint.as_view()),
    path("rounds/<int:number>/release/", tournaments.ReleaseEndpoint.as_view()),
    *_shared_routes(tournaments.TournamentsBase),
]

one_contest = [
    path("", contests.ContestEndpoint.as_view()),
    path("standings/", contests.StandingsEndpoint.as_view()),
    path("settings/", contests.SettingsEndpoint.as_view()),
    path("sessions/", contests.SessionsEndpoint.as_view()),
    path("close/", contests.CloseEndpoint.as_view()),
    *_shared_routes(contests.ContestsBase),
]

urlpatterns = [
    path("tournaments/", tournaments.TournamentsEndpoint.as_view()),
    path("tournaments/<slug:slug>/", include(one_tournament)),
    path("isinglass/contests/", contests.ContestsEndpoint.as_view()),
    path("isinglass/contests/<slug:slug>/", include(one_contest)),
    path("matches/<uuid:match_id>/organizers/", single_matches.CohostsEndpoint.as_view()),
    path("matches/<uuid:match_id>/organizers/<str:username>/", single_matches.CohostEndpoint.as_view()),
    path("matches/<uuid:match_id>/links/", single_matches.LinksEndpoint.as_view()),
]
