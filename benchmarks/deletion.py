"""The CPU that deleting an account takes, on an empty server and on one where others have played a great deal.

    python -m benchmarks.deletion [--matches 5000] [--database-url URL]

The database must be a new one. Without a URL it is SQLite in a temporary folder.
"""

import time
import zlib
from datetime import timedelta
from uuid import uuid4

from benchmarks.beside_a_server import main
from benchmarks.serving.bench import report
from tests.support.callers import Caller
from tests.support.duel import Duel
from tests.support.servers import Server

EVENTS_A_MATCH, ANSWERS_A_MATCH = 60, 10


def store_others_history(matches: int) -> None:
    """A relay's feed, and the answers that were kept for its people."""
    from hapwhite.core import clock
    from hapwhite.core.models import KeptAnswer
    from hapwhite.feeds.feed_events import relay_feed
    from hapwhite.feeds.models import Event, Feed
    from hapwhite.players.services.accounts import create_player

    relay, count, now = create_player(username="relay"), matches * EVENTS_A_MATCH, clock.now()
    feed = Feed.objects.create(name=relay_feed(relay.pk), last_event=count)
    said = {"data": {"match": str(uuid4())}, "player": "someone", "text": "Round 1 is open. " * 5}
    for first in range(0, count, 1000):
        Event.objects.bulk_create(
            Event(feed=feed, number=number + 1, type="started", at=now - timedelta(seconds=count - number), data=said)
            for number in range(first, min(first + 1000, count))
        )
    answer = {"caller": relay.pk, "packed_json": zlib.compress(b'{"reply": "%s"}' % (b"x" * 3000)), "kept_at": now}
    for _ in range(ANSWERS_A_MATCH):
        KeptAnswer.objects.bulk_create(KeptAnswer(key=str(uuid4()), **answer) for _ in range(matches))


def deletion_ms(server: Server, rival: Caller, matches: int) -> float:
    """In this process and one transaction, so that the server's jobs take none of the work."""
    from django.db import transaction

    from hapwhite.players.models import Erasure, Player
    from profiles.services.deleting import delete_account
    from profiles.services.erasing import erase_names

    guest = Caller(**server.visitor().post("guests/"), url=server.url)
    for _ in range(matches):
        Duel.start(guest, rival).post(guest, "concede")
    player = Player.objects.get(username=guest.username)
    with transaction.atomic():
        began = time.process_time()
        delete_account(player=player, token=player.tokens.get())
        while Erasure.objects.exists():
            erase_names(player_id=player.pk)
        return (time.process_time() - began) * 1000


def measure(server: Server, matches: int) -> None:
    rival, own = server.sign_up("rival"), (0, 1, 20)
    deletion_ms(server, rival, 1)
    alone = [deletion_ms(server, rival, each) for each in own]
    store_others_history(matches)
    for each, before in zip(own, alone, strict=True):
        after = deletion_ms(server, rival, each)
        report(f"a guest with {each} matches", f"{before:.0f} ms of CPU, and {after:.0f} ms beside {matches:,} matches")


if __name__ == "__main__":
    main(__doc__, measure, matches=5000)
