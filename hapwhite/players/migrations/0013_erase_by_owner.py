from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0012_tell_namesakes_apart")]

    operations = [
        migrations.RemoveField("erasure", "shown_names"),
        migrations.AddField(
            "erasure",
            "relay",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", help_text="That managed it."
            ),
        ),
    ]
