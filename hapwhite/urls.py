from django.contrib import admin
from django.urls import include, path, re_path

from hapwhite.core.api.failures import failed_page, unknown_path
from hapwhite.server.metrics import metrics_view
from notices.api.email import one_click_unsubscribe

api = [
    path("", include("hapwhite.core.api.urls")),
    path("", include("matches.api.urls")),
    path("", include("puzzles.api.urls")),
    path("", include("sprints.api.urls")),
    path("", include("hapwhite.players.api.urls")),
    path("", include("hapwhite.feeds.api.urls")),
    path("", include("tournaments.api.urls")),
    path("seasons/", include("tournaments.api.seasons")),
    path("", include("rulings.api.urls")),
    path("", include("relays.api.urls")),
    path("", include("notices.api.urls")),
    path("", include("profiles.api.urls")),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^api/", unknown_path),
    path("admin/", admin.site.urls),
    path("mail/unsubscribe", one_click_unsubscribe),
    path("metrics", metrics_view),
    path("", include("hapwhite.web.urls")),
]

handler500 = failed_page
