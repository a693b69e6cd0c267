from typing import Any

from django.db import migrations


def promote_first_organizer(apps: Any, schema_editor: Any) -> None:
    """Not a program, and not the demo's made-up host."""
    players = apps.get_model("players", "Player").objects
    people = players.filter(is_organizer=True, is_bot=False, managed_players=None)
    first = people.exclude(username_key__regex=r"^demo-host(-[0-9]+)?$").order_by("pk").first()
    if first and not players.filter(is_superuser=True).exists():
        players.filter(pk=first.pk).update(is_superuser=True)


class Migration(migrations.Migration):
    dependencies = [("players", "0009_links_work_once")]

    operations = [migrations.RunPython(promote_first_organizer, migrations.RunPython.noop)]
