"""The answers that are kept for a repeat, of those who had to do with an account that has ended.

They are rewritten and not dropped, as a request that is repeated would otherwise act twice. Anyone else's, such as a
chat reply with a tournament's standings, expire within a day.
"""

import zlib
from collections.abc import Iterator

import orjson

from hapwhite.core.database import let_moves_in
from hapwhite.core.models import KeptAnswer
from hapwhite.players.models import Committee, Erasure
from matches.models import Seat
from profiles.loading import former_name
from profiles.rules.former_names import FormerName

ROWS_AT_ONCE = 200


def kept_answers(erasure: Erasure, place: list[int] | None) -> Iterator[list[int]]:
    name, (from_caller, from_row) = former_name(erasure), place or (0, 0)
    for caller in sorted(each for each in _callers(erasure) if each >= from_caller):
        rows = KeptAnswer.objects.filter(caller=caller, pk__lte=erasure.last_kept_answer)
        ids = sorted(rows.filter(pk__gt=from_row if caller == from_caller else 0).values_list("pk", flat=True))
        for start in range(0, len(ids), ROWS_AT_ONCE):
            some = ids[start : start + ROWS_AT_ONCE]
            if changed := [row for row in KeptAnswer.objects.filter(pk__in=some) if _repack(row, name)]:
                KeptAnswer.objects.bulk_update(changed, ["packed_json"])
                let_moves_in()
            yield [caller, some[-1]]


def _callers(erasure: Erasure) -> set[int]:
    """Their opponents, organizers, fellow organizers and relay, and whoever blocked them."""
    player, hosts = erasure.player, Committee.organizers.through.objects
    committees = {
        *player.seats.exclude(match__committee=None).values_list("match__committee", flat=True),
        *player.entries.values_list("event__committee", flat=True),
        *Committee.objects.filter(creator=player).values_list("pk", flat=True),
    }
    return {
        *Seat.objects.filter(match__in=player.seats.values("match")).values_list("player", flat=True),
        *hosts.filter(committee__in=committees).values_list("player", flat=True),
        *player.blocked_by.values_list("player", flat=True),
        *filter(None, [erasure.relay_id]),
    }


def _repack(row: KeptAnswer, name: FormerName) -> bool:
    try:
        text = zlib.decompress(row.packed_json)
    except zlib.error:  # The outcome of a press in the admin is sealed with a key that only its browser has.
        return False
    if orjson.dumps(name.username) not in text:
        return False
    old = orjson.loads(text)
    new = name.out_of_answer(old)
    row.packed_json = zlib.compress(orjson.dumps(new), level=1)
    return bool(new != old)
