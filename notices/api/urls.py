from django.urls import URLPattern, include, path

from notices.api import channels, email, password_resets, push, webhooks
from tournaments.models import Contest, Event, Tournament


def _hooks_of(kind: type[Event]) -> list[URLPattern]:
    return [
        path("", webhooks.EventWebhooksEndpoint.as_view(kind=kind)),
        path("<uuid:webhook_id>/", webhooks.EventWebhookEndpoint.as_view(kind=kind)),
    ]


urlpatterns = [
    path("me/notices/", channels.ChannelsEndpoint.as_view()),
    path("matches/<uuid:match_id>/looking/", channels.LookingEndpoint.as_view()),
    path("push-key/", push.PushKeyEndpoint.as_view()),
    path("me/push-devices/", push.DevicesEndpoint.as_view()),
    path("me/push-devices/<uuid:device_id>/", push.DeviceEndpoint.as_view()),
    path("me/email/", email.MyEmailEndpoint.as_view()),
    path("me/email/resend/", email.ResendEndpoint.as_view()),
    path("email/confirm/", email.ConfirmEndpoint.as_view()),
    path("email/unsubscribe/", email.UnsubscribeEndpoint.as_view()),
    path("password-resets/", password_resets.ForgotEndpoint.as_view()),
    path("password-resets/finish/", password_resets.ResetEndpoint.as_view()),
    path("me/webhooks/", webhooks.MyWebhooksEndpoint.as_view()),
    path("me/webhooks/<uuid:webhook_id>/", webhooks.MyWebhookEndpoint.as_view()),
    path("tournaments/<slug:slug>/webhooks/", include(_hooks_of(Tournament))),
    path("isinglass/contests/<slug:slug>/webhooks/", include(_hooks_of(Contest))),
]
