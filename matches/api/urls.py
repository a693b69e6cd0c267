from django.urls import include, path

from matches.api import (
    blocks,
    converters,  # noqa: F401 - It registers `board`.
    leaderboard,
    matches,
    moves,
    odds,
    readying,
    records,
    rematches,
    watching,
)

one_match = [
    path("boards/<board:number>/haps/", moves.HapsEndpoint.as_view()),
    path("boards/<board:number>/open/", moves.OpenEndpoint.as_view()),
    path("boards/<board:number>/gyul/", moves.GyulEndpoint.as_view()),
    path("", matches.MatchEndpoint.as_view()),
    path("bids/", moves.BidsEndpoint.as_view()),
    path("events/", matches.MatchEventsEndpoint.as_view()),
    path("ready/", readying.ReadyEndpoint.as_view()),
    path("proceed/", moves.ProceedEndpoint.as_view()),
    path("accept/", moves.AcceptEndpoint.as_view()),
    path("decline/", moves.DeclineEndpoint.as_view()),
    path("cancel/", moves.CancelEndpoint.as_view()),
    path("concede/", moves.ConcedeEndpoint.as_view()),
    path("rematch/", rematches.RematchEndpoint.as_view()),
    path("analysis/", odds.AnalysisEndpoint.as_view()),
    path("race/", watching.RaceEndpoint.as_view()),
    path("record/", records.RecordEndpoint.as_view()),
]

urlpatterns = [
    path("matches/<uuid:match_id>/", include(one_match)),
    path("matches-under-way/", watching.UnderWayEndpoint.as_view()),
    path("me/blocks/", blocks.BlocksEndpoint.as_view()),
    path("me/blocks/<str:username>/", blocks.BlockEndpoint.as_view()),
    path("odds/", odds.OddsEndpoint.as_view()),
    path("leaderboards/hap-and-white/", leaderboard.RatingsEndpoint.as_view()),
    path("leaderboards/hap-and-white.csv/", leaderboard.RatingsFileEndpoint.as_view()),
]
