from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import CreatorStays
from hapwhite.players.models import Committee, Player


def add_cohost(*, committee: Committee, player: Player) -> None:
    if not player.is_staff:
        raise BadInput(f"{player} is not an organizer. Whoever runs this server can make them one.", attr="username")
    committee.organizers.add(player)


def remove_cohost(*, committee: Committee, player: Player) -> None:
    if player == committee.creator:
        raise CreatorStays
    committee.organizers.remove(player)
