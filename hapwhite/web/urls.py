"""The addresses of the client's pages. All serve one document, and `static/web/routes.js` picks what it shows."""

from django.urls import path, re_path

from hapwhite.web import views

app_name = "web"

urlpatterns = [
    path("", views.page, name="home"),
    re_path(r"^(?:practice|bidding|rules|leaderboards|events|account|sign-in)/?$", views.page),
    re_path(r"^(?:notices|confirm-email|unsubscribe|reset-password)/?$", views.page),
    re_path(r"^(?:matches|isinglass|tournaments|contests|seasons)/[-\w]+/?$", views.page),
    re_path(r"^matches/[-\w]+/(?:watch|race|stream)/?$", views.page),
    re_path(r"^isinglass/[-\w]+/beat/?$", views.page),
    re_path(r"^(?:watch|daily|sprints|sprints/[-\w]+)/?$", views.page),
    re_path(r"^players/[^/]+/?$", views.page),
    path("service-worker.js", views.service_worker),
    path("favicon.ico", views.asset, {"version": "", "name": "icon.svg"}),
    path("client/<slug:version>/<path:name>", views.asset),
]
