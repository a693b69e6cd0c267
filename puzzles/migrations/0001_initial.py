import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import hapwhite.core.clock
import hapwhite.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BoardSet",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=hapwhite.core.ids.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        choices=[("novice", "novice"), ("intermediate", "intermediate"), ("expert", "expert")],
                        max_length=12,
                    ),
                ),
                (
                    "tiling",
                    models.CharField(
                        choices=[("hex", "hex"), ("square", "square"), ("triangle", "triangle")], max_length=12
                    ),
                ),
                (
                    "outline",
                    models.CharField(choices=[("hexagon", "hexagon"), ("rectangle", "rectangle")], max_length=12),
                ),
                ("color_count", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(max_length=200)),
                ("seed_was_given", models.BooleanField()),
                ("shared", models.BooleanField()),
                (
                    "sealed",
                    models.BooleanField(
                        help_text="Hides the seed, the best known lines, and each session from other players."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=hapwhite.core.ids.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("playing", "playing"),
                            ("grading", "grading"),
                            ("finished", "finished"),
                            ("abandoned", "abandoned"),
                        ],
                        default="playing",
                        max_length=12,
                    ),
                ),
                ("board_number", models.PositiveSmallIntegerField(default=1, verbose_name="board reached")),
                ("move_count", models.PositiveSmallIntegerField(default=0, verbose_name="moves")),
                ("last_move", models.JSONField(help_text="As its answer told it.", null=True)),
                ("score_so_far", models.SmallIntegerField(default=0)),
                ("score", models.SmallIntegerField(null=True)),
                (
                    "grade",
                    models.CharField(
                        blank=True,
                        choices=[("basic", "basic"), ("skilled", "skilled"), ("expert", "expert")],
                        max_length=12,
                    ),
                ),
                ("created_at", models.DateTimeField(default=hapwhite.core.clock.now)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "board_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sessions",
                        to="puzzles.boardset",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="isinglass_sessions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlayedBoard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("picture", models.TextField()),
                ("start", models.PositiveSmallIntegerField(null=True)),
                ("area_colors", models.CharField(blank=True, help_text="Their initials.", max_length=2)),
                ("markers", models.JSONField(help_text="[kind, cell, turns] for each.")),
                ("turns_played", models.PositiveSmallIntegerField()),
                ("turns_left", models.PositiveSmallIntegerField()),
                (
                    "outcome",
                    models.CharField(
                        blank=True, choices=[("cleared", "cleared"), ("botched", "botched")], max_length=12
                    ),
                ),
                ("bonuses", models.PositiveSmallIntegerField()),
                ("randomizations", models.PositiveSmallIntegerField()),
                ("clear_bonuses", models.PositiveSmallIntegerField()),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="puzzles.session",
                    ),
                ),
            ],
            options={
                "verbose_name": "board",
            },
        ),
        migrations.CreateModel(
            name="BestScore",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "level",
                    models.CharField(
                        choices=[("novice", "novice"), ("intermediate", "intermediate"), ("expert", "expert")],
                        max_length=12,
                    ),
                ),
                ("score", models.SmallIntegerField()),
                ("ended_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="isinglass_best_scores",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="puzzles.session"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DealtBoard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("picture", models.TextField()),
                ("duals", models.JSONField(help_text="[cell, color, color] for each.")),
                ("starts", models.JSONField()),
                ("turn_limit", models.PositiveSmallIntegerField()),
                ("clumping", models.FloatField()),
                ("best_known", models.JSONField(help_text="[action, cell] for each move.")),
                (
                    "board_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="puzzles.boardset",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("board_set", "number"), name="one_dealt_board_per_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayedMove",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField(help_text="It counts through the whole session.")),
                (
                    "action",
                    models.CharField(
                        choices=[("start", "start"), ("dye", "dye"), ("randomize", "randomize")], max_length=12
                    ),
                ),
                ("cell", models.PositiveSmallIntegerField(null=True)),
                ("color", models.PositiveSmallIntegerField(null=True)),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="puzzles.playedboard",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("board", "number"), name="one_played_move_per_number")],
            },
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["player", "-id"], name="sessions_of_player"),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(fields=("board_set", "player"), name="one_attempt_per_board_set"),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("phase", "finished"), ("score__isnull", False)),
                    models.Q(models.Q(("phase", "finished"), _negated=True), ("score__isnull", True)),
                    _connector="OR",
                ),
                name="only_a_finished_session_has_a_score",
            ),
        ),
        migrations.AddConstraint(
            model_name="playedboard",
            constraint=models.UniqueConstraint(fields=("session", "number"), name="one_played_board_per_number"),
        ),
        migrations.AddIndex(
            model_name="bestscore",
            index=models.Index(fields=["level", "-score", "ended_at", "session"], name="isinglass_leaderboard"),
        ),
        migrations.AddConstraint(
            model_name="bestscore",
            constraint=models.UniqueConstraint(fields=("player", "level"), name="one_best_score_per_level"),
        ),
    ]
