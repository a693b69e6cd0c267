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
from matches.errors import KnowsTheBoards, TooManyMatches
from matches.feed_events import MatchFeedEvent
from matches.models import Match, Seat
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.deal import deal
from matches.rules.options import USUAL, Options
from matches.rules.phases import Phase
from matches.rules.pieces import Layout
from matches.rules.tiles import split_tiles
from matches.services.house import solve_as_house
from matches.services.invitation_limits import check_may_invite
from matches.services.practice import begin_practice
from matches.services.quick_waits import begin_invitation
from matches.services.readying import begin_solving
from matches.services.saving import in_transaction, save
from matches.services.too_fast import note_who_is_too_fast

UNFINISHED_MATCHES = 200


class MatchSetup(NamedTuple):
    options: Options = USUAL
    public: bool = True
    rated: bool = True
    seed: str | None = None
    boards: tuple[Layout, ...] | None = None
    # The inviter's, for bidding practice.
    tiles: Sequence[int] | None = None
    quick: bool = False
    # What an event calls the players, by position.
    names: tuple[str, ...] = ()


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
    loaded = create(setup, [inviter, opponent] if opponent else [inviter], invited_by=inviter, committee=committee)
    if opponent and opponent.is_house:
        begin(loaded)
    else:
        begin_invitation(loaded, inviter)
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
    if (setup.seed or setup.boards) and any(organizer.pk in (each.pk, each.manager_id) for each in players):
        raise KnowsTheBoards(attr="boards" if setup.boards else "seed")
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


def take_seat(loaded: LoadedMatch, player: Player, *, name: str = "", tiles: Sequence[int] | None = None) -> None:
    """`tiles` are for the first seat. The second gets those that are left."""
    seat = Seat(match=loaded.match, position=len(loaded.sides), player=player, display_name=name)
    if first_hand := loaded.sides[0].seat.given_tiles if loaded.sides else tiles:
        seat.given_tiles = sorted(split_tiles(first_hand)[seat.position], reverse=True)
    seat.save()
    loaded.sides.append(Side(seat, player.username, seat.shown_name, player.renames, player.manager_id))
    if player.is_guest or player.is_house:
        loaded.match.rated = False


def begin(loaded: LoadedMatch) -> None:
    loaded.match.started_at = clock.now()
    note_who_is_too_fast(loaded)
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
    usual_game = not (setup.seed or setup.boards or setup.tiles) and setup.options.may_be_rated
    match = Match.objects.create(
        phase=Phase.INVITED,
        invited_by=invited_by,
        committee=committee,
        public=setup.public,
        rated=setup.rated and setup.public and usual_game,
        open_invitation=len(players) == 1 and not setup.quick,
        quick=setup.quick,
        seed=seed,
        seed_chosen=bool(setup.seed),
        boards_given=bool(setup.boards),
        stored_deal=dealt._replace(boards=setup.boards or dealt.boards)._asdict(),
        stored_options=setup.options._asdict(),
    )
    loaded = LoadedMatch(match, [], invited_by.username if invited_by else None)
    for player, name in zip(players, setup.names or ("", ""), strict=False):
        take_seat(loaded, player, name=name, tiles=setup.tiles)
    return loaded


def check_room_for_another(player: Player) -> None:
    if not settings.THROTTLE:
        return
    if Match.objects.filter(invited_by=player, ended_at=None).count() >= UNFINISHED_MATCHES:
        raise TooManyMatches(f"You have started {UNFINISHED_MATCHES} matches that are unfinished. End one first.")
