from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, OuterRef, Subquery


def copy_names(apps: Apps, schema_editor: object) -> None:
    entrants = apps.get_model("tournaments", "Entrant").objects.exclude(display_name="")
    own = entrants.filter(player=OuterRef("player"), event__committee__matches=OuterRef("match"))
    seats = apps.get_model("matches", "Seat").objects.filter(Exists(own))
    seats.update(display_name=Subquery(own.values("display_name")))


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0010_demo_players_off_lists"), ("matches", "0011_one_rating")]

    operations = [migrations.RunPython(copy_names, migrations.RunPython.noop)]
