from django.apps.registry import Apps
from django.db import migrations, models

import hapwhite.core.clock


def keep_standings_and_brackets(apps: Apps, schema_editor: object) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects
    tournaments.filter(phase__in=["finished", "cancelled"]).update(ranked_as_in_1_1=True)
    tournaments.exclude(phase="registering").update(laid_out_as_in_1_1=True)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0008_series_as_rows")]

    operations = [
        migrations.CreateModel(
            "Season",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(unique=True, verbose_name="short name")),
                ("name", models.CharField(max_length=100)),
                ("points", models.JSONField(help_text="What an event gives, by place.")),
                (
                    "best_events",
                    models.PositiveSmallIntegerField(
                        help_text="How many count for a player. Unset, all do.", null=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=hapwhite.core.clock.now)),
                ("committee", models.OneToOneField("players.committee", models.PROTECT, related_name="season")),
            ],
        ),
        migrations.AddField(
            "event",
            "season",
            models.ForeignKey("tournaments.season", models.PROTECT, null=True, related_name="events", to_field="slug"),
        ),
        migrations.AddField("tournament", "ranked_as_in_1_1", models.BooleanField(default=False)),
        migrations.AddField("tournament", "laid_out_as_in_1_1", models.BooleanField(default=False)),
        migrations.RunPython(keep_standings_and_brackets, migrations.RunPython.noop),
    ]
