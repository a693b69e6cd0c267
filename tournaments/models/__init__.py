from tournaments.models.contest import Contest
from tournaments.models.event import Entrant, Event, RosterAccount
from tournaments.models.season import Season
from tournaments.models.tournament import EarlierMatch, Pairing, Round, Tournament

__all__ = ["Contest", "EarlierMatch", "Entrant", "Event", "Pairing", "RosterAccount", "Round", "Season", "Tournament"]
