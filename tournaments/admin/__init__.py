from tournaments.admin.registry import ContestAdmin, TournamentAdmin
from tournaments.admin.seasons import SeasonAdmin

__all__ = ["ContestAdmin", "SeasonAdmin", "TournamentAdmin"]
