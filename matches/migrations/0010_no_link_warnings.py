from typing import Any

from django.db import migrations
from django.db.models import F


def keep_revisions(apps: Any, schema_editor: Any) -> None:
    """A warning counted as one change, and a view's revision must never fall."""
    apps.get_model("matches", "Seat").objects.exclude(link_warning="").update(revision=F("revision") + 1)


class Migration(migrations.Migration):
    dependencies = [("matches", "0009_public_ratings")]

    operations = [
        migrations.RunPython(keep_revisions, migrations.RunPython.noop),
        migrations.RemoveField(model_name="seat", name="link_warning"),
    ]
