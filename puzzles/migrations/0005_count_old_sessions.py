from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q

_AT_ONCE = 200


def count_old_sessions(apps: Apps, schema_editor: object) -> None:
    point = apps.get_model("puzzles", "ProgressPoint")
    counted = Q(board_set__seed_was_given=False, board_set__shared=False) | Q(board_set__day__isnull=False)
    sessions = apps.get_model("puzzles", "Session").objects.filter(counted, phase="finished").defer("last_move")
    each = sessions.select_related("board_set").prefetch_related("boards", "board_set__boards").iterator(_AT_ONCE)
    while some := list(islice(each, _AT_ONCE)):
        point.objects.bulk_create([point(**_figures(session)) for session in some], ignore_conflicts=True)


def _figures(session: Any) -> dict[str, Any]:
    board_set = session.board_set
    best = {dealt.number: sum(action != "start" for action, _ in dealt.best_known) for dealt in board_set.boards.all()}
    cleared = [board for board in session.boards.all() if board.outcome == "cleared"]
    return {
        "session_id": session.pk,
        "player_id": session.player_id,
        "level": board_set.level,
        "day": board_set.day,
        "ended_at": session.ended_at,
        "score": session.score,
        "cleared": len(cleared),
        "turns_over": sum(board.turns_played - best[board.number] for board in cleared),
    }


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0004_retries_and_progress")]

    operations = [migrations.RunPython(count_old_sessions, migrations.RunPython.noop)]
