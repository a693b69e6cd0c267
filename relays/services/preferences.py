from hapwhite.players.models import Player
from relays.models import Preferences


def remember(player: Player, **preferences: object) -> None:
    Preferences.objects.update_or_create(player=player, defaults=preferences)
