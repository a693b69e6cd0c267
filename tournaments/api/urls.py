from django.urls import URLPattern, include, path

from tournaments.api import (
    commentators,
    contests,
    downloads,
    entrants,
    links,
    match_list,
    organizers,
    schedules,
    single_matches,
    tournaments,
)
from tournaments.models import Contest, Event, Tournament


def _of_every_event(kind: type[Event]) -> list[URLPattern]:
    return [
        path("roster/", entrants.RosterEndpoint.as_view(kind=kind)),
        path("entrants/", entrants.EntrantsEndpoint.as_view(kind=kind)),
        path("entrants.csv/", downloads.EntrantsFileEndpoint.as_view(kind=kind)),
        path("entrants/<str:username>/withdraw/", entrants.WithdrawEndpoint.as_view(kind=kind)),
        path("entrants/<str:username>/change/", entrants.EntryEndpoint.as_view(kind=kind)),
        path("entrants/<str:username>/link/", links.LinkEndpoint.as_view(kind=kind)),
        path("links/", links.LinksEndpoint.as_view(kind=kind)),
        path("organizers/", organizers.CohostsEndpoint.as_view(kind=kind)),
        path("organizers/<str:username>/", organizers.CohostEndpoint.as_view(kind=kind)),
        path("events/", organizers.EventFeedEndpoint.as_view(kind=kind)),
    ]


one_tournament = [
    path("", tournaments.TournamentEndpoint.as_view()),
    path("summary/", tournaments.SummaryEndpoint.as_view()),
    path("pairings/", tournaments.RoundPairingsEndpoint.as_view()),
    path("bracket/", tournaments.BracketEndpoint.as_view()),
    path("standings/", tournaments.StandingsEndpoint.as_view()),
    path("standings.csv/", downloads.TournamentStandingsFileEndpoint.as_view()),
    path("settings/", tournaments.SettingsEndpoint.as_view()),
    path("check-in/", schedules.CheckInEndpoint.as_view()),
    path("calendar.ics/", schedules.CalendarEndpoint.as_view()),
    path("start/", tournaments.StartEndpoint.as_view()),
    path("pause/", tournaments.PauseEndpoint.as_view()),
    path("resume/", tournaments.ResumeEndpoint.as_view()),
    path("cancel/", tournaments.CancelEndpoint.as_view()),
    path("rounds/<int:number>/pairings/", tournaments.PairingsEndpoint.as_view()),
    path("rounds/<int:number>/release/", tournaments.ReleaseEndpoint.as_view()),
    path("commentators/", commentators.OfTournamentEndpoint.as_view()),
    path("commentators/<str:username>/", commentators.OneOfTournamentEndpoint.as_view()),
    *_of_every_event(Tournament),
]

one_contest = [
    path("", contests.ContestEndpoint.as_view()),
    path("standings/", contests.StandingsEndpoint.as_view()),
    path("standings.csv/", downloads.ContestStandingsFileEndpoint.as_view()),
    path("settings/", contests.SettingsEndpoint.as_view()),
    path("sessions/", contests.SessionsEndpoint.as_view()),
    path("close/", contests.CloseEndpoint.as_view()),
    *_of_every_event(Contest),
]

urlpatterns = [
    path("tournaments/", tournaments.TournamentsEndpoint.as_view()),
    path("tournaments/<slug:slug>/", include(one_tournament)),
    path("isinglass/contests/", contests.ContestsEndpoint.as_view()),
    path("isinglass/contests/<slug:slug>/", include(one_contest)),
    path("matches/", match_list.MatchListEndpoint.as_view()),
    path("matches/<uuid:match_id>/organizers/", single_matches.CohostsEndpoint.as_view()),
    path("matches/<uuid:match_id>/organizers/<str:username>/", single_matches.CohostEndpoint.as_view()),
    path("matches/<uuid:match_id>/commentators/", commentators.OfMatchEndpoint.as_view()),
    path("matches/<uuid:match_id>/commentators/<str:username>/", commentators.OneOfMatchEndpoint.as_view()),
    path("matches/<uuid:match_id>/call-off/", single_matches.CallOffEndpoint.as_view()),
    path("matches/<uuid:match_id>/links/", single_matches.LinksEndpoint.as_view()),
]
