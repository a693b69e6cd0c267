"""An upgrade changes neither a finished tournament's standings nor a running bracket's layout."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.slow.upgrades.test_tournaments import RELEASE_1_1
from tests.support.cups import Cup
from tests.tournaments.seasons import play_cup
from tournaments.models import Tournament
from tournaments.presenters.recall import _parts_of


def test_only_what_has_begun_keeps_its_layout_and_what_has_ended_its_order(transactional_db, organizer):
    play_cup(organizer, "finished", "ada ben", season=None)
    cancelled = Cup.start(organizer, 3, slug="cancelled")
    cancelled.play_round()
    cancelled.post("cancel")
    Cup.start(organizer, 4, slug="running", format="double_elimination")
    Cup.create(organizer, slug="registering", format="double_elimination")
    assert [row["username"] for row in cancelled.rows("standings")] == ["p02", "p01", "p03"]

    executor = MigrationExecutor(connection)
    try:
        executor.migrate([RELEASE_1_1])
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())

    assert list(Tournament.objects.order_by("pk").values_list("ranked_as_in_1_1", "laid_out_as_in_1_1")) == [
        (True, True),
        (True, True),
        (False, True),
        (False, False),
    ]
    _parts_of.cache_clear()  # As the restart does.
    assert [row["username"] for row in cancelled.rows("standings")] == ["p01", "p02", "p03"]
