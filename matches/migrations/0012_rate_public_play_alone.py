from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef
from django.utils import timezone


def keep_unlisted_off_lists(apps: Any, schema_editor: Any) -> None:
    unlisted = apps.get_model("matches", "Unlisted").objects.values("player")
    apps.get_model("players", "Player").objects.filter(pk__in=unlisted).update(off_lists=True)


def drop_results_that_no_longer_count(apps: Any, schema_editor: Any) -> None:
    """A job works the other results out again while the server runs."""
    steps, boards = (apps.get_model("matches", name).objects for name in ("RatingStep", "Board"))
    apps.get_model("matches", "Match").objects.filter(public=False, rated=True).update(rated=False)
    steps.filter(match__public=False).delete()
    played = Exists(boards.filter(match=OuterRef("match"), seat__player=OuterRef("player")))
    steps.filter(match__in=steps.filter(~played, won=False).values("match")).delete()
    apps.get_model("matches", "Rating").objects.exclude(player__in=steps.values("player")).delete()
    if first := steps.order_by("ended_at", "match_id").first():
        place = {"ended_at": first.ended_at, "match_id": first.match_id}
        apps.get_model("matches", "RatingProgress").objects.update_or_create(pk=1, defaults=place)
        jobs = apps.get_model("core", "Job").objects
        jobs.get_or_create(task="matches.catch_up_ratings", subject="", defaults={"due_at": timezone.now()})


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial"), ("matches", "0011_one_rating"), ("players", "0007_off_lists")]

    operations = [
        migrations.RunPython(keep_unlisted_off_lists, migrations.RunPython.noop),
        migrations.RunPython(drop_results_that_no_longer_count, migrations.RunPython.noop),
        migrations.DeleteModel(name="Unlisted"),
    ]
