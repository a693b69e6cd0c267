"""Tournaments that are under way when the server is upgraded."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from matches.models import Seat
from tests.support.cups import Cup

RELEASE_1_1 = ("tournaments", "0006_list_places")


def test_a_series_and_the_terms_of_a_live_tournament_are_kept(transactional_db, organizer):
    cup = Cup.start(organizer, 2, best_of=3, pace="live")
    Cup.create(organizer, slug="from-the-admin", pace="live")
    cup.post("entrants/p01/change", {"display_name": "Amber"})
    cup.lose("p02")
    cup.lose("p01")
    matches = cup.pairings()[0]["matches"]

    executor = MigrationExecutor(connection)
    try:
        old = executor.migrate([RELEASE_1_1]).apps
        assert old.get_model("tournaments", "Pairing").objects.get().earlier_matches == matches[:2]
        tournaments = old.get_model("tournaments", "Tournament").objects
        tournaments.filter(slug="from-the-admin").update(match_options={"ready_seconds": 600})
        Seat.objects.update(display_name="")
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())

    assert cup.view()["match_options"]["ready_seconds"] is None
    assert organizer.get("tournaments/from-the-admin/")["match_options"]["ready_seconds"] == 600
    assert [seat["display_name"] for seat in organizer.get(f"matches/{matches[0]}/")["players"]] == ["Amber", "p02"]
    assert cup.rows("pairings")[0]["matches"] == matches
    cup.lose("p01")
    assert (cup.pairings()[0]["score"], cup.view()["winner"]) == ([1, 2], "p02")
