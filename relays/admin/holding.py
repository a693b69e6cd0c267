from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse

from relays.models.channel import CHANNEL_LENGTH
from relays.presenters.tournaments import holder_of
from relays.services.tournaments import hand_over, take_back
from tournaments.admin.pages import EventPage
from tournaments.models import Tournament


class HandOverForm(forms.Form):
    relay = forms.CharField(max_length=100)
    channel = forms.CharField(max_length=CHANNEL_LENGTH)


class ChannelPage(EventPage[Tournament]):
    tab = "channel"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("channel", holder=holder_of(self.event), form=HandOverForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        if "take_back" in request.POST:
            return self.carry_out(partial(take_back, tournament=self.event), "That channel's hosts have no say now.")
        if not (form := HandOverForm(request.POST)).is_valid():
            return self.show("channel", holder=holder_of(self.event), form=form)
        where = {"relay": form.cleaned_data["relay"], "key": form.cleaned_data["channel"]}
        return self.carry_out(
            partial(hand_over, tournament=self.event, **where), "That channel's hosts can now run it."
        )
