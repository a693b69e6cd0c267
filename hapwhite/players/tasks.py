from datetime import timedelta

from hapwhite.core.jobs import job
from hapwhite.players.services import pruning


@job("players.prune", slow=True, every=timedelta(hours=1))
def prune(_: str) -> None:
    pruning.prune()
