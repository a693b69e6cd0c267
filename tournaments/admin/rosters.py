"""Adding players: a file, pasted names or an earlier event, then a preview, then the import."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize

from hapwhite.core.refusals import Refusal
from tournaments.admin.forms import PlainForm
from tournaments.admin.pages import EventPage
from tournaments.admin.roster_choices import ChoicesForm, values_by_column
from tournaments.errors import BadRoster
from tournaments.models import Event
from tournaments.presenters.earlier_entrants import roster_from
from tournaments.presenters.rosters import report_of
from tournaments.rules.rosters.layouts import Choices, UnclearColumns
from tournaments.rules.rosters.opening import ROSTER_BYTES, open_file, open_pasted
from tournaments.rules.rosters.reading import NO_CHOICES, Roster, headings_of, read_sheet, rows_under
from tournaments.rules.rosters.rows import BadRow, Row
from tournaments.services import rosters

_SALT = "previewed roster"
_ROWS_SHOWN = 6
_UNCHOSEN = repr(NO_CHOICES)


class RosterForm(PlainForm):
    file = forms.FileField(
        label="A spreadsheet",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".xlsx,.ods,.csv,.tsv,.txt", "data-most-bytes": ROSTER_BYTES}),
        help_text="Excel (.xlsx), OpenDocument (.ods) or CSV. In the preview you can say which column is which.",
    )
    names = forms.CharField(
        label="Or paste names",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
        help_text="One on each line, the strongest first.",
    )

    def __init__(self, others: QuerySet[Event], *sent: Any) -> None:
        super().__init__(*sent)
        if others.exists():
            self.fields["earlier"] = forms.ModelChoiceField(
                others,
                label="Or take the entrants of an earlier event",
                required=False,
                help_text="They are seeded by the season's table.",
            )

    def clean(self) -> None:
        said = self.cleaned_data
        if not self.errors and sum(map(bool, (said["file"], said["names"].strip(), said.get("earlier")))) != 1:
            either = "Either choose a spreadsheet or paste names."
            raise forms.ValidationError("Give the players in one of these ways." if "earlier" in said else either)


class RosterPage(EventPage[Event]):
    """The preview carries the sheet and its rows, so that no file is chosen twice and nothing is kept on the server."""

    tab = "entrants"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("roster", form=self._form())

    def post(self, request: HttpRequest) -> HttpResponse:
        sent, chooser = request.POST, ChoicesForm(request.POST)
        if "previewed" in sent and "again" not in sent:
            if sent.get("shown", _UNCHOSEN) == repr(chooser.choices()):
                return self._import(_unsigned(sent["previewed"]))
            messages.warning(request, "Nobody is entered yet. Your choices have changed the list, so check it again.")
        if "sheet" in sent:
            pasted, content = _unsigned(sent["sheet"])
            return self._preview(content if pasted else content.encode("latin-1"), chooser)
        form = self._form(sent, request.FILES)
        if not form.is_valid():
            return self.show("roster", form=form)
        file, earlier = form.cleaned_data["file"], form.cleaned_data.get("earlier")
        return self._preview(earlier or (form.cleaned_data["names"] if file is None else file.read()), chooser)

    def _form(self, *sent: Any) -> RosterForm:
        return RosterForm(Event.objects.run_by(self.organizer).exclude(pk=self.event.pk).order_by("-pk"), *sent)

    def _preview(self, source: str | bytes | Event, chooser: ChoicesForm) -> HttpResponse:
        choices = chooser.choices()
        page: dict[str, Any] = {"form": chooser, "shown": repr(choices), "skipped": dict.fromkeys(choices.skip, "")}
        try:
            roster = self._take(source, choices, page) if isinstance(source, Event) else _read(source, chooser, page)
            plan = rosters.plan(event=self.event, rows=roster.rows, organizer=self.organizer)
            page["report"] = report_of(plan.entries, roster.notes + plan.warnings, dry_run=True)
            page["previewed"] = _signed(roster.rows)
        except Refusal as refusal:
            page["faults"] = [
                (
                    each.cause if isinstance(each, UnclearColumns) else each.detail,
                    isinstance(each, BadRow) and each.number,
                )
                for each in refusal.faults()
            ]
        if not isinstance(source, Event):
            carried = _signed(
                [isinstance(source, str), source if isinstance(source, str) else source.decode("latin-1")]
            )
            if len(carried) + len(page.get("previewed", "")) < ROSTER_BYTES:
                page["sheet"] = carried
        return self.show("preview", **page)

    def _take(self, earlier: Event, choices: Choices, page: dict[str, Any]) -> Roster:
        page["earlier"] = earlier
        everyone = roster_from(earlier, self.event, self.organizer).rows
        page["skipped"] |= {row.line: row.display_name or row.username for row in everyone if row.line in choices.skip}
        return roster_from(earlier, self.event, self.organizer, choices.skip)

    def _import(self, rows: list[Any]) -> HttpResponse:
        entries = rosters.plan(event=self.event, rows=[Row(*row) for row in rows], organizer=self.organizer).entries
        added = report_of(entries, [], dry_run=False)["added"]
        done = f"{added} player{pluralize(added)} entered." if added else "Saved. Everyone was entered already."
        return self.carry_out(partial(rosters.carry_out, event=self.event, entries=entries), done)


def _read(source: str | bytes, chooser: ChoicesForm, page: dict[str, Any]) -> Roster:
    """It fills in the page as it goes, so that the organizer has what was read before any fault."""
    choices = chooser.choices()
    sheet = open_pasted(source, choices) if isinstance(source, str) else open_file(source, choices)
    first = sheet.rows[:_ROWS_SHOWN]
    width = max((len(row.texts) for row in sheet.rows), default=0)
    page["first_rows"] = [(row.line, [row.at(place) for place in range(width)]) for row in first]
    page["numbers"] = range(1, width + 1)
    page["skipped"] |= {row.line: ", ".join(row.texts) for row in sheet.rows if row.line in page["skipped"]}
    top = headings_of(sheet, choices._replace(heading_line=None)) or first[0]
    chooser.offer(top, width, {})
    headings = headings_of(sheet, choices)
    page["columns"] = list(values_by_column(headings, rows_under(headings, sheet), choices)) if width > 1 else []
    roster = read_sheet(sheet, choices)
    chooser.offer(top, width, {field: place for field, place in roster.layout.items() if place < width})
    return roster


def _signed(value: object) -> str:
    return signing.dumps(value, salt=_SALT, compress=True)


def _unsigned(text: str) -> Any:
    try:
        return signing.loads(text, salt=_SALT)
    except signing.BadSignature:
        raise BadRoster("That preview is no longer valid. Add the players again.") from None
