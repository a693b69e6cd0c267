from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0010_no_link_warnings")]

    operations = [
        migrations.RemoveIndex(
            model_name="rating",
            name="rating_best_first",
        ),
        migrations.RemoveIndex(
            model_name="ratingstep",
            name="public_step_by_player",
        ),
        migrations.RemoveField(
            model_name="ratingstep",
            name="public_figures",
        ),
        migrations.AddField(
            model_name="rating",
            name="provisional",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="ratingstep",
            name="opponents",
            field=models.JSONField(default=list, help_text="The ids of the player's first few, up to this step."),
        ),
        migrations.AddField(
            model_name="seat",
            name="display_name",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="In its event alone.", max_length=80
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="too_fast",
            field=models.BooleanField(db_default=False, default=False, help_text="They played faster than any person."),
        ),
        migrations.AddField(
            model_name="match",
            name="replaced_boards",
            field=models.JSONField(
                db_default=[],
                default=list,
                help_text="The numbers of the boards that an outage made the server replace.",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="rated",
            field=models.BooleanField(help_text="By its terms. How it is played can still leave it unrated."),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["provisional", "-rating", "reached_at", "player"], name="rating_best_first"),
        ),
    ]
