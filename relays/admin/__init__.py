from relays.admin.holding import ChannelPage
from tournaments.admin.registry import TournamentAdmin

TournamentAdmin.pages["<int:object_id>/channel/"] = ("channel", ChannelPage)
