from tournaments.admin.registry import ContestAdmin, TournamentAdmin

__all__ = ["ContestAdmin", "TournamentAdmin"]
