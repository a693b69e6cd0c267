from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from matches.models import Board, Match
from tests.ratings.test_ratings import LEADERBOARD, beat, by_openskill, figures
from tests.support.callers import new_player
from tests.support.jobs import run_jobs


def test_results_that_no_longer_count_leave_the_ratings(transactional_db, clock, ann, bo, outsider, visitor):
    di, eve = new_player("di"), new_player("eve")
    duels = []
    for winner, loser in ((eve, ann), (bo, ann), (ann, bo), (ann, outsider), (ann, di)):
        duels.append(beat(winner, loser))
        clock.advance(minutes=1)
    run_jobs()
    Match.objects.filter(pk=duels[0].id).update(public=False)
    Board.objects.filter(match=duels[1].id).delete()

    executor = MigrationExecutor(connection)
    try:
        old = executor.migrate([("matches", "0010_no_link_warnings")]).apps
        old.get_model("matches", "Unlisted").objects.create(player_id=di.player.pk)
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    run_jobs()

    assert figures() == by_openskill([("ann", "bo"), ("ann", "cy"), ("ann", "di")])
    listed = {row["username"]: row["provisional"] for row in visitor.get(LEADERBOARD)["results"]}
    assert listed == {"ann": False, "bo": True, "cy": True}
    assert duels[0].view(ann)["rated"] is False
