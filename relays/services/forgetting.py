from django.db.models import Q

from hapwhite.players.models import Player
from relays.models import Channel, Member, Preferences, Proposal, Relay


def forget_in_chat(player: Player) -> None:
    """For an account that has ended."""
    # Any of them may mention the player, and none is worth more than typing it again.
    Proposal.objects.filter(Q(writer=player) | Q(channel__members__player=player)).delete()
    Member.objects.filter(player=player).delete()
    Preferences.objects.filter(player=player).delete()
    Channel.objects.filter(relay=player).delete()
    Relay.objects.filter(account=player).delete()
