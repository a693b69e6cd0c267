from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.chat.community import Community, tell
from tests.support.jobs import run_jobs


def test_whoever_played_in_a_channel_before_the_upgrade_is_on_its_leaderboard(transactional_db, clock):
    community = Community()
    dee, eli = community.person("Dee"), community.person("Eli")
    community.duel(dee, eli).give_up(eli)
    run_jobs()
    executor = MigrationExecutor(connection)
    try:
        executor.migrate([("relays", "0001_initial")])
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    assert "1) Dee" in tell(community.person("Fay"), "?leaderboard")["reply"]
