"""Bidding practice: a match with tiles of the inviter's choosing, and so with no boards."""

from hapwhite.core import clock
from matches.models.loaded_match import LoadedMatch
from matches.services.bidding import offer_cards
from matches.services.judging import announce_tiles


def begin_practice(loaded: LoadedMatch) -> None:
    loaded.match.awarded_at = clock.now()
    announce_tiles(loaded)
    offer_cards(loaded, loaded.auction())
