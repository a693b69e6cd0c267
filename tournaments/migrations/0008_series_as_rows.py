from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models


def _pairings(apps: Apps) -> Any:
    return apps.get_model("tournaments", "Pairing").objects


def make_rows(apps: Apps, schema_editor: object) -> None:
    EarlierMatch = apps.get_model("tournaments", "EarlierMatch")
    series = _pairings(apps).filter(best_of__gt=1).values_list("pk", "listed")
    EarlierMatch.objects.bulk_create(
        EarlierMatch(pairing_id=pairing, match_id=match, number=number)
        for pairing, listed in series
        for number, match in enumerate(listed, 1)
    )


def make_lists(apps: Apps, schema_editor: object) -> None:
    for pairing in _pairings(apps).filter(best_of__gt=1):
        pairing.listed = [str(each.match_id) for each in pairing.earlier_matches.all()]
        pairing.save(update_fields=["listed"])


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0007_safe_defaults")]

    operations = [
        migrations.RenameField("pairing", "earlier_matches", "listed"),
        migrations.CreateModel(
            "EarlierMatch",
            [
                (
                    "match",
                    models.OneToOneField(
                        "matches.match", models.PROTECT, primary_key=True, related_name="+", serialize=False
                    ),
                ),
                (
                    "pairing",
                    models.ForeignKey(
                        "tournaments.pairing", models.CASCADE, related_name="earlier_matches", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("pairing", "number"), name="one_match_per_place_in_a_series")
                ],
            },
        ),
        migrations.RunPython(make_rows, make_lists),
        migrations.RemoveField("pairing", "listed"),
    ]
