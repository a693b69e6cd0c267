from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0010_first_organizer_is_superuser")]

    operations = [
        migrations.AddField("player", name, models.CharField(db_index=True, default="", editable=False, max_length=16))
        for name in ("username_look", "shown_look")
    ]
