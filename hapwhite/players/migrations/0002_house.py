from typing import Any

from django.db import migrations


def add_the_house(apps: Any, schema_editor: Any) -> None:
    apps.get_model("players", "Player").objects.using(schema_editor.connection.alias).get_or_create(
        username_key="house",
        defaults={"username": "house", "display_name": "The house", "is_bot": True, "password": "!"},
    )


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]
    operations = [migrations.RunPython(add_the_house, migrations.RunPython.noop)]
