"""An admin form, filled in as a browser would."""

from django.forms import CheckboxInput


def as_opened(desk, path):
    """What the page would send if its button were pressed with nothing changed."""
    form = desk.get(path).context["form"]
    values = {field.name: field.value() for field in form if not field.field.disabled}
    unticked = {field.name for field in form if isinstance(field.field.widget, CheckboxInput) and not field.value()}
    return {name: value for name, value in values.items() if value is not None and name not in unticked}
