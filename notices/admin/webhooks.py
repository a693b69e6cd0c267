from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from notices.loading import hooks_of
from notices.presenters.subscriptions import webhooks_view
from notices.rules.channels import ChannelKind
from notices.rules.discord import FORUM_NEEDS_THREAD
from notices.services.subscribing import add_webhook
from tournaments.admin.pages import EventPage, admin_url
from tournaments.models import Event


class WebhooksPage(EventPage[Event]):
    tab = "announcements"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self._list()

    def post(self, request: HttpRequest) -> HttpResponse:
        if leaving := request.POST.get("remove"):
            for hook in hooks_of(self.event):
                if str(hook.pk) == leaving:
                    hook.delete()
            messages.success(request, "Nothing more is sent there.")
        else:
            url = request.POST.get("url", "").strip()
            hook = add_webhook(owner=self.organizer, token=None, url=url, event=self.event)
            if hook.channel == ChannelKind.WEBHOOK:
                return self._list(secret=hook.secret)
            messages.success(request, "From now on, news of this event is posted in that Discord channel.")
            if "thread_id=" not in url:
                messages.info(request, FORUM_NEEDS_THREAD)
        return redirect(admin_url(self.event, self.tab))

    def _list(self, secret: str = "") -> HttpResponse:
        return self.show("announcements", hooks=webhooks_view(hooks_of(self.event))["results"], secret=secret)
