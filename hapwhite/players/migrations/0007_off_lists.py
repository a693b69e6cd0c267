from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0006_deletion")]

    operations = [
        migrations.AddField(
            "player",
            "off_lists",
            models.BooleanField(
                default=False,
                help_text="They still play, but no leaderboard or daily ranking shows them.",
                verbose_name="off every list",
            ),
        ),
    ]
