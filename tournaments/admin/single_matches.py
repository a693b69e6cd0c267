"""One match between two named players, as the original game is played."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from hapwhite.core.links import public_link
from hapwhite.core.refusals import Refusal
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from matches.models import Match
from matches.services.creating import MatchSetup
from tournaments.admin.cohosts import change_cohosts
from tournaments.admin.forms import PlainForm, pace_field
from tournaments.admin.match_options import option_fields, take_options
from tournaments.admin.pages import Page, StartingPage
from tournaments.admin.ways_in import with_reasons
from tournaments.rules.choices import Pace, options_at
from tournaments.services.links import in_care_of, links_for_match
from tournaments.services.single_matches import (
    cancel_match,
    committee_of,
    find_own_match,
    organize_named_players,
    players_named,
)


class MatchForm(PlainForm):
    first = forms.CharField(label="One player", max_length=DISPLAY_NAME_LENGTH)
    second = forms.CharField(
        label="The other player",
        max_length=DISPLAY_NAME_LENGTH,
        help_text="Give the username of someone who has an account. Any other name gets a new one.",
    )
    pace = pace_field()
    public = forms.BooleanField(label="Anyone may follow it", required=False, initial=True)

    def __init__(self, data: QueryDict | None = None) -> None:
        super().__init__(data)
        fields = option_fields({})
        self.fields |= fields
        self.seldom = tuple(fields)


class StartMatchPage(StartingPage):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self._show(MatchForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        form = MatchForm(request.POST)
        if form.is_valid():
            chosen = form.cleaned_data
            setup = MatchSetup(options_at(Pace(chosen["pace"]), take_options(chosen, {})), chosen["public"])
            try:
                players = players_named(organizer=self.organizer, names=(chosen["first"], chosen["second"]))
                seen = " ".join(str(player.pk) for player in players)
                if any(player.pk for player in players) and request.POST.get("seen") != seen:
                    return self.show("match_preview", title="Start a match", form=form, players=players, seen=seen)
                match = organize_named_players(organizer=self.organizer, players=players, setup=setup)
            except Refusal as refusal:
                form.refuse(refusal)
            else:
                # Links are made only by a POST. Reloading the next page then makes new links, but no new match.
                return redirect("admin:tournaments_tournament_match_links", match.pk, preserve_request=True)
        return self._show(form)

    def _show(self, form: MatchForm) -> HttpResponse:
        return self.show("new", form=form, title="Start a match", button="Start the match")


class OwnMatchPage(Page):
    def own(self, match_id: UUID) -> Match:
        try:
            return find_own_match(match_id, self.organizer)
        except Refusal:
            raise Http404 from None


class MatchLinksPage(OwnMatchPage):
    def get(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        return self._show(self.own(match_id))

    def post(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        match = self.own(match_id)
        one = request.POST.get("username") or None
        try:
            links = links_for_match(
                match=match, organizer=self.organizer, request=request, username=one, revoke_others=bool(one)
            )
        except Refusal:
            raise Http404 from None
        return self._show(match, links=with_reasons(links, self.organizer), revoked=bool(one and links[0]["link"]))

    def _show(self, match: Match, **context: object) -> HttpResponse:
        page = public_link(match.page_path, self.request)
        context["in_care"] = in_care_of(self.organizer).filter(seats__match=match).order_by("seats__position")
        return self.show("match_links", title="The players' links", match=match, public_page=page, **context)


class CancelMatchPage(OwnMatchPage):
    def get(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        return self.show("cancel_match", title="Cancel the match?", match=self.own(match_id))

    def post(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        try:
            cancel_match(match_id=self.own(match_id).pk, organizer=self.organizer)
            messages.success(request, "The match is cancelled.")
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        return redirect("admin:matches_match_change", match_id)


class MatchCohostsPage(OwnMatchPage):
    def post(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        if change_cohosts(request, committee_of(self.own(match_id))):
            return redirect("admin:index")
        return redirect("admin:tournaments_tournament_match_links", match_id)
