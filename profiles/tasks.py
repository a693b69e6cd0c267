from uuid import UUID

from hapwhite.core.jobs import job
from profiles.services import counting, erasing
from tournaments.services import namesakes


@job(counting.COUNT_MATCH, slow=True)
def count_match(match_id: str) -> None:
    counting.count_match(match_id=UUID(match_id))


@job(counting.COUNT_OLD_MATCHES, slow=True)
def count_old_matches(before: str) -> None:
    counting.count_old_matches(before=UUID(before) if before else None)


@job("profiles.tell_namesakes_apart", slow=True)
def tell_namesakes_apart(player_id: str) -> None:
    namesakes.tell_apart_after_rename(player_id=int(player_id))


@job(erasing.ERASE_NAMES, slow=True)
def erase_names(player_id: str) -> None:
    erasing.erase_names(player_id=int(player_id))
