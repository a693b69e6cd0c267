"""A stored link may have signed in several devices, and one of them may be the organizer's who passed it on."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q


def leave_one_party(apps: Any, schema_editor: Any) -> None:
    """Nothing tells whose a device is, so the latest stays. If that is the wrong one, the owner finds out at once."""
    tokens = apps.get_model("players", "Token").objects
    held = tokens.filter(Q(holder__isnull=False) | Q(holder_unknown=True))
    held.exclude(player__password__startswith="!").delete()

    others = tokens.filter(player=OuterRef("player"))
    later = others.filter(
        Q(created_at__gt=OuterRef("created_at")) | Q(created_at=OuterRef("created_at"), pk__gt=OuterRef("pk"))
    )
    tokens.filter(Exists(later), player__in=held.values("player")).delete()

    apps.get_model("players", "SignInLink").objects.update(opened=Exists(others))
    apps.get_model("notices", "Subscription").objects.exclude(channel="push").update(token=None)


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0007_off_lists"),
        # It reads the holders, which the next migration drops.
        ("matches", "0003_warn_matches_under_way"),
        ("notices", "0002_push_key"),
    ]

    operations = [migrations.RunPython(leave_one_party, migrations.RunPython.noop)]
