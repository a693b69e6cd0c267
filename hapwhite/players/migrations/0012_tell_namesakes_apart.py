from collections import defaultdict
from typing import Any

from django.db import migrations

from hapwhite.players.rules.looks import is_blank, look_of
from hapwhite.players.rules.names import HOUSE, is_reserved
from hapwhite.players.rules.namesakes import Namesakes


def allowed(name: str) -> str:
    return "" if is_blank(name) or is_reserved(name) else name


def tell_accounts_apart(apps: Any, schema_editor: Any) -> None:
    """Whoever has a name as their username keeps it, and else whoever came first."""
    rows = apps.get_model("players", "Player").objects.filter(deleted_at=None).exclude(username_key=HOUSE)
    players = [(pk, name, allowed(shown)) for pk, name, shown in rows.values_list("pk", "username", "display_name")]
    usernames, namesakes, changes = {look_of(name) for _, name, _ in players}, Namesakes(), []
    namesakes.claim(HOUSE)
    players.sort(key=lambda each: (look_of(each[2] or each[1]) != look_of(each[1]), each[0]))
    for pk, username, display_name in players:
        wanted = display_name or username
        anothers = look_of(wanted) in usernames and look_of(wanted) != look_of(username)
        shown = namesakes.claim(wanted, taken=anothers or is_reserved(wanted))
        changes.append((display_name if shown == wanted else shown, look_of(username), look_of(shown), pk))
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE players_player SET display_name = %s, username_look = %s, shown_look = %s WHERE id = %s", changes
        )


def tell_entrants_apart(apps: Any, schema_editor: Any) -> None:
    """An event's own name for someone gives way to the names of accounts."""
    entrants = apps.get_model("tournaments", "Entrant").objects.filter(player__deleted_at=None)
    rows = entrants.order_by("pk").values_list("pk", "event", "display_name", "player__shown_look")
    events: defaultdict[int, Namesakes] = defaultdict(Namesakes)
    named_here = []
    for pk, event, name, own_look in rows:
        if not allowed(name) or look_of(name) == own_look:
            events[event].looks.add(own_look)
        if name and look_of(name) != own_look:
            named_here.append((pk, event, name))
    for pk, event, name in named_here:
        if (shown := allowed(name) and events[event].claim(name)) != name:
            entrants.filter(pk=pk).update(display_name=shown)


class Migration(migrations.Migration):
    dependencies = [("players", "0011_looks"), ("tournaments", "0001_initial")]

    operations = [
        migrations.RunPython(tell_accounts_apart, migrations.RunPython.noop),
        migrations.RunPython(tell_entrants_apart, migrations.RunPython.noop),
    ]
