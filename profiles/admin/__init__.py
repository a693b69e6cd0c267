from profiles.admin.players import PlayerAdmin

__all__ = ["PlayerAdmin"]
