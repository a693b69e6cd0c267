from typing import Any

from django.db import migrations
from django.db.models import Max, Q


def note_members(apps: Any, schema_editor: Any) -> None:
    """Whoever has played in a channel, or in its tournament, is one of its people."""
    member = apps.get_model("relays", "Member")
    for channel in apps.get_model("relays", "Channel").objects.exclude(key="").select_related("tournament"):
        here = Q(match__committee=channel.committee_id)
        if channel.tournament:
            here |= Q(match__committee=channel.tournament.committee_id)
        seats = apps.get_model("matches", "Seat").objects.filter(here, player__manager=channel.relay_id)
        last_seen = seats.filter(player__deleted_at=None).values_list("player").annotate(Max("match__created_at"))
        member.objects.bulk_create(member(channel=channel, player_id=player, seen_at=at) for player, at in last_seen)


class Migration(migrations.Migration):
    dependencies = [("relays", "0002_hosting"), ("players", "0006_deletion")]

    operations = [migrations.RunPython(note_members, migrations.RunPython.noop)]
