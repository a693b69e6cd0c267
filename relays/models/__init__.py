from relays.models.absence import Absence
from relays.models.channel import Channel, HeldTournament, Member
from relays.models.preferences import Preferences
from relays.models.proposal import Proposal
from relays.models.relay import Relay

__all__ = ["Absence", "Channel", "HeldTournament", "Member", "Preferences", "Proposal", "Relay"]
