"""How a match comes to be: by invitation, against the house, or by an organizer. Quick pairing builds on this."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings

from hapwhite.core import clock
from hapwhite.core.chance import new_seed
from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import NotAnOrganizer
from hapwhite.players.models import Committee, Player
from hapwhite.players.services.accounts import check_not_deleted
from matches.errors import TooManyMatches
from matches.feed_events import MatchFeedEvent
from matches.models import Match, Seat
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.deal import deal
from matches.rules.options import INVITATION_SECONDS, USUAL, Options
from matches.rules.phases import Phase
from matches.rules.pieces import Layout
from matches.rules.tiles import split_tiles
from matches.services import timing
from matches.services.house import solve_as_house
from matches.services.invitation_limits import check_may_invite
from matches.services.practice import begin_practice, give_tiles
from matches.services.readying import begin_solving
from matches.services.saving import in_transaction, save

UNFINISHED_MATCHES = 200


class MatchSetup(NamedTuple):
    options: Options = USUAL
    public: bool = True
    rated: bool = True
    seed: str | None = None
    boards: tuple[Layout, ...] | None = None
    # The inviter's, for bidding practice against the house.
    tiles: Sequence[int] | None = None
    quick: bool = False


@in_transaction
def invite(
    *, inviter: Player, opponent: Player | None, setup: MatchSetup, committee: Committee | None = None
) -> LoadedMatch:
    """With no opponent, anyone may accept. The house accepts at once."""
    if opponent == inviter:
        raise BadInput("You cannot play yourself. Name another player, or house.", attr="opponent")
    person = opponent if opponent and not opponent.is_house else None
    # Locked so that several requests at once cannot all take the last place, nor slip past a block.
    people = [inviter, person] if person else [inviter]
    Player.objects.lock(people)
    check_not_deleted(*people, attr="opponent")
    check_room_for_another(inviter)
    if person:
        check_may_invite(inviter, person)
    if setup.tiles and not (opponent and opponent.is_house):
        raise BadInput('Tiles can be chosen only for bidding practice, with the opponent "house".', attr="tiles")
    loaded = create(setup, [inviter, opponent] if opponent else [inviter], invited_by=inviter, committee=committee)
    if opponent and opponent.is_house:
        begin(loaded)
    else:
        timing.enter(loaded, Phase.INVITED, seconds=INVITATION_SECONDS)
        loaded.announce(MatchFeedEvent.INVITED, by=loaded.sides[0])
    save(loaded)
    return loaded


@in_transaction
def organize_match(*, organizer: Player, players: Sequence[Player], setup: MatchSetup) -> LoadedMatch:
    """One match between two named players, as an event of its own."""
    if not organizer.starts_events:
        raise NotAnOrganizer("Only an organizer can start a match between two players. Name an opponent instead.")
    Player.objects.lock([organizer, *players])
    check_not_deleted(organizer, *players, attr="players")
    check_room_for_another(organizer)
    setup = setup._replace(rated=setup.rated and organizer not in players)
    return start_match(players=players, setup=setup, committee=Committee.of(organizer), invited_by=organizer)


@in_transaction
def start_match(
    *, players: Sequence[Player], setup: MatchSetup, committee: Committee, invited_by: Player | None = None
) -> LoadedMatch:
    if players[0] == players[1]:
        raise BadInput("Name two different players.", attr="players")
    loaded = create(setup, players, invited_by=invited_by, committee=committee)
    begin(loaded)
    save(loaded)
    return loaded


def take_seat(loaded: LoadedMatch, player: Player) -> None:
    seat = Seat.objects.create(match=loaded.match, position=len(loaded.sides), player=player)
    loaded.sides.append(Side(seat, player.username, player.shown_name, player.renames, player.manager_id))
    if player.is_guest or player.is_house:
        loaded.match.rated = False


def begin(loaded: LoadedMatch) -> None:
    loaded.match.started_at = clock.now()
    loaded.announce(MatchFeedEvent.STARTED, players=[side.username for side in loaded.sides])
    if loaded.is_practice:
        begin_practice(loaded)
        return
    begin_solving(loaded)
    for side in loaded.sides:
        if side.is_house:
            solve_as_house(loaded, side)


def create(
    setup: MatchSetup, players: Sequence[Player], *, invited_by: Player | None, committee: Committee | None
) -> LoadedMatch:
    seed = setup.seed or new_seed()
    dealt = deal(seed)
    usual_game = not (setup.seed or setup.boards) and setup.options.may_be_rated
    match = Match.objects.create(
        phase=Phase.INVITED,
        invited_by=invited_by,
        committee=committee,
        public=setup.public,
        rated=setup.rated and usual_game,
        open_invitation=len(players) == 1 and not setup.quick,
        quick=setup.quick,
        seed=seed,
        seed_chosen=bool(setup.seed),
        boards_given=bool(setup.boards),
        stored_deal=dealt._replace(boards=setup.boards or dealt.boards)._asdict(),
        stored_options=setup.options._asdict(),
    )
    loaded = LoadedMatch(match, [], invited_by.username if invited_by else None)
    for player in players:
        take_seat(loaded, player)
    if setup.tiles:
        give_tiles(loaded, split_tiles(setup.tiles))
    return loaded


def check_room_for_another(player: Player) -> None:
    if not settings.THROTTLE:
        return
    if Match.objects.filter(invited_by=player, ended_at=None).count() >= UNFINISHED_MATCHES:
        raise TooManyMatches(f"You have started {UNFINISHED_MATCHES} matches that are unfinished. End one first.")
