"""A tournament in its second round and an open contest, really played by made-up entrants named for colors."""

from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from hapwhite.core import clock
from hapwhite.core.chance import Chance
from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import create_player
from matches.loading import read_match
from matches.models import Board
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.haps import haps_on
from matches.rules.house import house_bids
from matches.services import bidding, judging, solving
from puzzles.rules import levels
from puzzles.rules.dealer import Variant
from puzzles.rules.moves import Action, Move
from puzzles.services.board_sets import deal_boards
from puzzles.services.grading import grade_session
from puzzles.services.moves import make_move
from tournaments.models import Contest, Pairing, Tournament
from tournaments.rules.rosters.rows import Row
from tournaments.services import accounts, contests, corrections, entering, event_settings, running
from tournaments.services.advancing import advance

SLUG = "demo"
COLORS = ("Amber", "Cobalt", "Crimson", "Indigo", "Jade", "Saffron", "Teal")


class Demo(NamedTuple):
    organizer: Player
    tournament: Tournament
    contest: Contest
    # An entrant who has yet to play, in both events.
    awaited: Player


def fill(*, password_hash: str) -> Demo:
    """All or nothing. It takes over no account, and the server's organizers become co-hosts."""
    deal = deal_boards(variant=Variant(levels.Level.NOVICE))
    with publishing_last():
        ((_, host),) = accounts.find_accounts([_row("Host", None)], known=Player.objects.none())
        organizer = create_player(username=host.username, password_hash=password_hash, is_organizer=True)
        tournament = event_settings.create_tournament(
            organizer=organizer, slug=SLUG, name="Demo Cup", format="single_elimination"
        )
        contest = contests.create_contest(organizer=organizer, deal=deal, slug=SLUG, name="Demo Contest", signup=True)
        rows = [_row(color, seeding) for seeding, color in enumerate(COLORS, 1)]
        for event in (tournament, contest):
            entering.import_roster(event=event, plan=entering.plan_roster(event=event, rows=rows, organizer=organizer))
            event.committee.organizers.add(*Player.objects.filter(is_organizer=True))
        Player.objects.filter(pk__in=tournament.entrants.values("player")).update(off_lists=True)
        awaited = _play_into_round_two(tournament)
        for thrown, entrant in enumerate(contest.entrants.exclude(player=awaited).order_by("seeding")[:3]):
            _attempt(contest, entrant.player, boards_thrown=thrown)
    return Demo(organizer, tournament, contest, awaited)


def _row(name: str, seeding: int | None) -> Row:
    return Row(1, f"demo-{name.lower()}", name, seeding, made_up=True)


def _play_into_round_two(tournament: Tournament) -> Player:
    running.start(tournament=tournament)
    for match_id in _matches(tournament, 1):
        _solve(match_id, _players(match_id))
        _bid_to_the_end(match_id)
        corrections.result_changed(match_id)
    advance(tournament_id=tournament.pk)
    half_solved, solved = _matches(tournament, 2)
    _solve(solved, _players(solved))
    awaited, done = _players(half_solved)
    _solve(half_solved, [done])
    return awaited


def _matches(tournament: Tournament, number: int) -> list[UUID]:
    pairings = Pairing.objects.filter(round__tournament=tournament, round__number=number).order_by("table")
    return [pairing.match_id for pairing in pairings if pairing.match_id]


def _players(match_id: UUID) -> list[Player]:
    return list(Player.objects.filter(seats__match=match_id).order_by("seats__position"))


def _solve(match_id: UUID, players: list[Player]) -> None:
    for player in players:
        for number in BOARD_NUMBERS:
            loaded = solving.open_board(match_id=match_id, player=player, arrived_at=clock.now(), number=number)
            chance = Chance(loaded.match.seed, "demo", player.username, number)
            haps = haps_on(loaded.match.deal.boards[number - 1])
            board = Board.objects.get(match=match_id, seat__player=player, number=number)
            solving.call_haps(
                match_id=match_id,
                player=player,
                arrived_at=board.opened_at,
                number=number,
                haps=haps[1:] if chance.below(6) == 0 else haps,
                gyul=True,
            )
            # Set afterward, as a Gyul from the future would look like one that an outage had held up.
            board.elapsed_ms = chance.between(15_000, 90_000)
            board.closed_at = board.opened_at + timedelta(milliseconds=board.elapsed_ms)
            board.save(update_fields=["elapsed_ms", "closed_at"])
    judging.apply_penalties(match_id=match_id)
    judging.award_tiles(match_id=match_id)


def _bid_to_the_end(match_id: UUID) -> None:
    players = _players(match_id)
    for player in players:
        bidding.proceed(match_id=match_id, player=player, arrived_at=clock.now())
    loaded = read_match(match_id)
    while not loaded.is_over:
        auction, seat = loaded.auction(), loaded.awaited()[0].position
        loaded = bidding.bid(
            match_id=match_id,
            player=players[seat],
            arrived_at=clock.now(),
            round_number=auction.round_number,
            bids=house_bids(f"{loaded.match.seed}/{seat}", auction, seat),
        )


def _attempt(contest: Contest, player: Player, *, boards_thrown: int) -> None:
    """Follows the best known lines, and then wastes the last boards."""
    loaded = contests.start_attempt(contest=contest, player=player)
    while not loaded.session.is_over:
        played = loaded.boards[-1]
        line, moves_made = loaded.dealt(played.number).line, played.moves.count()
        thrown = moves_made and played.number > len(levels.BOARD_NUMBERS) - boards_thrown
        move = Move(Action.RANDOMIZE) if thrown else line[moves_made]
        arrived_at = clock.now() + timedelta(seconds=loaded.session.move_count + 1)
        loaded = make_move(session_id=loaded.session.pk, player=player, arrived_at=arrived_at, move=move)
    grade_session(session_id=loaded.session.pk)
