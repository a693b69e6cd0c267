from django.urls import path

from puzzles.api import boards, retries, scores, sessions

SESSION = "isinglass/sessions/<uuid:session_id>/"

urlpatterns = [
    path(f"{SESSION}moves/", sessions.MovesEndpoint.as_view()),
    path(SESSION, sessions.SessionEndpoint.as_view()),
    path(f"{SESSION}abandon/", sessions.AbandonEndpoint.as_view()),
    path(f"{SESSION}boards/<int:number>/", boards.BoardEndpoint.as_view()),
    path(f"{SESSION}boards/<int:number>/replay/", boards.ReplayEndpoint.as_view()),
    path(f"{SESSION}boards/<int:number>/analysis/", boards.AnalysisEndpoint.as_view()),
    path(f"{SESSION}retry/", retries.RetryEndpoint.as_view()),
    path(f"{SESSION}share/", retries.ShareEndpoint.as_view()),
    path("isinglass/sessions/", sessions.SessionsEndpoint.as_view()),
    path("isinglass/best-scores/", scores.BestScoresEndpoint.as_view()),
    path("leaderboards/isinglass/", scores.LeaderboardEndpoint.as_view()),
    path("leaderboards/isinglass.csv/", scores.LeaderboardFileEndpoint.as_view()),
]
