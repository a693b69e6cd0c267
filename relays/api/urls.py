from django.urls import include, path

from matches.api import converters  # noqa: F401 - It registers `board`.
from relays.api import analysis, commands, holding, out_of_reach, people, pictures, stamps

one_match = [
    path("out-of-reach/", out_of_reach.OutOfReachEndpoint.as_view()),
    path("boards/<board:number>/picture.png/", pictures.BoardPictureEndpoint.as_view()),
    path("boards/<board:number>/shown/", stamps.ShownEndpoint.as_view()),
    path("analysis/picture.png/", analysis.AnalysisPictureEndpoint.as_view()),
    path("tiles/picture.png/", pictures.TilesPictureEndpoint.as_view()),
    path("rounds/<int:number>/picture.png/", pictures.RoundPictureEndpoint.as_view()),
]

urlpatterns = [
    path("commands/", commands.ChatEndpoint.as_view()),
    path("matches/<uuid:match_id>/", include(one_match)),
    path("tournaments/<slug:slug>/channel/", holding.HolderEndpoint.as_view()),
    path("me/managed-players/events/", people.RelayEventsEndpoint.as_view()),
    path("me/managed-players/<str:username>/rename/", people.RenameEndpoint.as_view()),
    path("me/managed-players/<str:username>/remove/", people.RemoveEndpoint.as_view()),
    path("me/managed-players/<str:username>/link/", people.LinkEndpoint.as_view()),
]
