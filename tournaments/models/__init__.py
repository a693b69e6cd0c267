from tournaments.models.contest import Contest
from tournaments.models.event import Entrant, Event, RosterAccount
from tournaments.models.tournament import Pairing, Round, Tournament

__all__ = ["Contest", "Entrant", "Event", "Pairing", "RosterAccount", "Round", "Tournament"]
