from typing import Any

from django.db import migrations

COLORS = ("amber", "cobalt", "crimson", "indigo", "jade", "saffron", "teal")


def take_made_up_players_off_lists(apps: Any, schema_editor: Any) -> None:
    entrants = apps.get_model("tournaments", "Entrant").objects.filter(
        event__slug="demo", player__username__regex=f"^demo-({'|'.join(COLORS)})"
    )
    apps.get_model("players", "Player").objects.filter(pk__in=entrants.values("player")).update(off_lists=True)


class Migration(migrations.Migration):
    dependencies = [("players", "0007_off_lists"), ("tournaments", "0009_seasons")]

    operations = [migrations.RunPython(take_made_up_players_off_lists, migrations.RunPython.noop)]
