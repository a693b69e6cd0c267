from django.apps.registry import Apps
from django.db import migrations, models


def keep_terms(apps: Apps, schema_editor: object) -> None:
    """The live pace now has the ready check. A tournament that lacked it goes on without."""
    for tournament in apps.get_model("tournaments", "Tournament").objects.filter(pace="live"):
        if tournament.match_options.setdefault("ready_seconds", None) == 600:
            del tournament.match_options["ready_seconds"]
        tournament.save(update_fields=["match_options"])


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_list_places")]

    operations = [
        migrations.AlterField(
            "contest",
            "bar_guests",
            models.BooleanField(default=True, help_text="Guests can neither sign up nor begin an attempt."),
        ),
        migrations.AlterField(
            "contest",
            "hide_scores",
            models.BooleanField(default=True, help_text="Until the close, entrants see only their own."),
        ),
        migrations.RunPython(keep_terms, migrations.RunPython.noop),
    ]
