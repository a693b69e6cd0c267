from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0008_one_party_in_each_account")]

    operations = [
        migrations.RemoveField("player", "password_link_holder"),
        migrations.RemoveField("token", "had_company"),
        migrations.RemoveField("token", "holder"),
        migrations.RemoveField("token", "holder_unknown"),
        migrations.AlterField("token", "from_link", models.BooleanField(default=False)),
        migrations.RemoveField("signinlink", "holder"),
        migrations.RemoveField("signinlink", "holder_unknown"),
        migrations.RenameField("signinlink", "opened", "used"),
        migrations.AlterField(
            "signinlink",
            "used",
            models.BooleanField(default=False, help_text="Someone has signed in since. The row stays to say so."),
        ),
    ]
