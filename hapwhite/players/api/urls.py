from django.urls import path

from hapwhite.players.api import accounts, profiles, tokens

urlpatterns = [
    path("players/", accounts.PlayersEndpoint.as_view()),
    path("players/<str:username>/", profiles.ProfileEndpoint.as_view()),
    path("guests/", accounts.GuestsEndpoint.as_view()),
    path("me/password/", accounts.PasswordEndpoint.as_view()),
    path("me/profile/", accounts.OwnProfileEndpoint.as_view()),
    path("me/managed-players/", accounts.ManagedPlayersEndpoint.as_view()),
    path("sign-in-links/look/", tokens.LinkLookEndpoint.as_view()),
    path("tokens/", tokens.TokensEndpoint.as_view()),
    path("tokens/current/", tokens.CurrentTokenEndpoint.as_view()),
    path("tokens/<uuid:token_id>/", tokens.TokenEndpoint.as_view()),
]
