"""Forms that edit what a co-host, or another tab, may be editing too.

The page carries the values that it showed. A field that comes back as it was shown takes the value that is stored now,
so saving undoes nothing that its user never saw. If both have changed a field, nothing is saved and the form says so.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest, QueryDict

F = TypeVar("F", bound=forms.Form)

SHOWN = "shown"
CHANGED_MEANWHILE = 'This was changed to "{value}" after you opened the page. Save again to put yours in its place.'
CLEARED_MEANWHILE = "This was emptied after you opened the page. Save again to put yours in its place."
FIXED_MEANWHILE = "Something that you changed has become fixed since you opened the page. Save again to keep the rest."


def shown_in(request: HttpRequest) -> dict[str, Any]:
    try:
        shown = json.loads(request.POST.get(SHOWN, ""))
    except (ValueError, RecursionError):
        return {}
    return shown if isinstance(shown, dict) else {}


def edit_form(request: HttpRequest, build: Callable[[QueryDict | None], F]) -> F:
    """`build` makes the form from what is stored now. For a POST, call this under the lock that the change takes."""
    form = fresh = build(None)
    stored = {field.name: _stored(field) for field in fresh if not field.field.disabled}
    if request.method == "POST":
        sent, shown = request.POST.copy(), shown_in(request)
        edited = {name for name, was in shown.items() if _is_edited(fresh, sent, name, was)}
        for name in stored.keys() - edited if shown else ():
            sent[name] = sent[f"initial-{name}"] = _text(fresh[name])
        sent[SHOWN] = json.dumps(stored)
        form = build(sent)
        form.is_valid()
        for name in edited:
            if name not in stored:
                form.add_error(None, FIXED_MEANWHILE)
            elif stored[name] not in (shown[name], _text(form[name])):
                value = _in_words(fresh[name])
                form.add_error(name, CHANGED_MEANWHILE.format(value=value) if value else CLEARED_MEANWHILE)
    form.fields[SHOWN] = forms.CharField(widget=forms.HiddenInput, required=False, initial=json.dumps(stored))
    return form


def _stored(field: forms.BoundField) -> str:
    """A value that is shown as a distance from now changes by itself, so its field says what it stands for."""
    return str(getattr(field.field, "stands_for", None) or _text(field))


def _is_edited(fresh: forms.Form, sent: QueryDict, name: str, was: object) -> bool:
    field = fresh.fields.get(name)
    if field and field.show_hidden_initial:
        return sent.get(name, "") != sent.get(f"initial-{name}", "")
    return _tidy(field.widget.value_from_datadict(sent, {}, name) if field else sent.get(name), field) != was


def _text(field: forms.BoundField) -> str:
    return _tidy(field.value(), field.field)


def _tidy(value: Any, field: forms.Field | None) -> str:
    """As a browser would send it."""
    if isinstance(field, forms.BooleanField):
        return "on" if value else ""
    if isinstance(field, forms.DateTimeField):
        with suppress(forms.ValidationError):
            value = field.widget.format_value(field.to_python(value) if isinstance(value, str) else value)
    return "" if value is None else str(value).replace("\r\n", "\n").strip()


def _in_words(field: forms.BoundField) -> str:
    text = _text(field)
    if isinstance(field.field, forms.DateTimeField):
        return text.replace("T", " ")
    choices = getattr(field.field, "choices", ())
    return next((str(label) for value, label in choices if str(value) == text), text)
