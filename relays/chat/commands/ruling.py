"""A host's rulings. Each is typed in its match's thread, or else mentions one of the players."""

from hapwhite.core.durations import exactly
from hapwhite.players.models import Player
from matches.errors import InvalidCommand
from matches.loading import read_match, read_matches
from matches.models.rulings import REASON_LENGTH
from matches.presenters.matches import has_its_tiles, view_of
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.options import LARGEST_PENALTY_SECONDS, LONGEST_DEADLINE_SECONDS
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from relays.access import held_matches
from relays.chat import subjects
from relays.chat.commands.organizing import set_paused
from relays.chat.confirming import preview
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.presenters.channel_news import open_reviews
from relays.presenters.match_words import ruling_summary
from relays.presenters.previews import ruling_preview
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import that_fit
from relays.presenters.wording import Reply, link_to
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic, Who
from relays.rules.times import BOARD_TIME, SPAN, read_board_time_ms, read_seconds
from rulings.models import Review
from rulings.presenters.wording import summary_of
from rulings.services.ruling import Decision, rule

_REASON = Argument("reason", "The match's log keeps it, with your name.")
_ANY_REASON = _REASON._replace(required=False)
_BOARD = Argument("board", "From 1 to 8.", ArgumentKind.NUMBER)
_TIME = Argument("time", "Like 90s, 30m or 2h.", pattern=rf"{SPAN}|\d+")
_WINNER = Argument("winner", "One of the two players.", ArgumentKind.PERSON, pattern="nobody")
_NEW_TIME = (
    Argument("player", "Whose time it is.", ArgumentKind.PERSON),
    _BOARD,
    Argument("time", "Without the penalty, like 41.5s.", pattern=BOARD_TIME),
    Argument(
        "penalty", "Like penalty=0. Left out, it stays.", required=False, pattern=rf"(?:penalty *= *)?{BOARD_TIME}"
    ),
    _ANY_REASON,
)
_PREVIEWED = {RulingKind.SET_RESULT, RulingKind.SET_TIME, RulingKind.REPLACE_BOARD, RulingKind.REPLAY}
_NO_REASON = "none was given"
_MOST_REVIEWS = 10


@command(Declaration("extend", "30m", "Give both players more time.", Topic.HOSTS, Who.HOST, (_TIME, _ANY_REASON)))
def extend(post: Post, time: str, reason: str) -> ChatAnswer:
    if not 1 <= (seconds := read_seconds(time)) <= LONGEST_DEADLINE_SECONDS:
        raise InvalidCommand(f"An extension is from 1 second to {exactly(LONGEST_DEADLINE_SECONDS)}.")
    return _rule(post, RulingKind.EXTEND, reason, seconds=seconds)


@command(
    Declaration(
        "pause",
        "",
        "Hold the deadlines: in a thread its match's, in the channel the tournament's.",
        Topic.HOSTS,
        Who.HOST,
        (_ANY_REASON,),
    )
)
def pause(post: Post, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.PAUSE, reason) if _means_a_match(post, reason) else set_paused(post, paused=True)


@command(Declaration("resume", "", "Let the deadlines run again.", Topic.HOSTS, Who.HOST, (_ANY_REASON,)))
def resume(post: Post, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.RESUME, reason) if _means_a_match(post, reason) else set_paused(post, paused=False)


@command(
    Declaration(
        "win",
        "@a REASON",
        "Decide a match. ?win nobody REASON gives it to neither player.",
        Topic.HOSTS,
        Who.HOST,
        (_WINNER, _REASON),
    )
)
def win(post: Post, winner: Player | None, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.SET_RESULT, reason, winner=_seated(post, winner) if winner else None)


@command(
    Declaration(
        "settime", "@a 3 41.5s", "Correct a player's time on a board.", Topic.HOSTS, Who.HOST, _NEW_TIME, secret=True
    )
)
def settime(post: Post, player: Player, board: int, time: str, penalty: str, reason: str) -> ChatAnswer:
    times = {"elapsed_ms": read_board_time_ms(time)}
    if penalty:
        times["penalty_ms"] = read_board_time_ms(penalty.rpartition("=")[2].strip())
    if (
        times["elapsed_ms"] > LONGEST_DEADLINE_SECONDS * 1000
        or times.get("penalty_ms", 0) > LARGEST_PENALTY_SECONDS * 1000
    ):
        raise InvalidCommand(
            f"A time is at most {exactly(LONGEST_DEADLINE_SECONDS)}, and a penalty {exactly(LARGEST_PENALTY_SECONDS)}."
        )
    return _rule(post, RulingKind.SET_TIME, reason, player=_seated(post, player), board=_checked(board), **times)


@command(
    Declaration(
        "replace",
        "3",
        "Give both players a fresh board in the place of that one.",
        Topic.HOSTS,
        Who.HOST,
        (_BOARD, _ANY_REASON),
    )
)
def replace(post: Post, board: int, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.REPLACE_BOARD, reason, board=_checked(board))


@command(
    Declaration("replay", "", "Have the match played again from the start.", Topic.HOSTS, Who.HOST, (_ANY_REASON,))
)
def replay(post: Post, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.REPLAY, reason)


@command(
    Declaration("dismiss", "REASON", "End a review, and change nothing else.", Topic.HOSTS, Who.HOST, (_ANY_REASON,))
)
def dismiss(post: Post, reason: str) -> ChatAnswer:
    return _rule(post, RulingKind.DISMISS, reason)


@command(
    Declaration(
        "reviews", "", "Read, in private, why players have asked for a ruling.", Topic.HOSTS, Who.HOST, only_tells=True
    )
)
def reviews(post: Post) -> ChatAnswer:
    waiting = Review.objects.filter(
        ruling=None, seat__match__in=held_matches(post.channel).exclude(phase=Phase.CANCELLED)
    )
    ids = waiting.exclude(seat__match__seats__player=post.writer).order_by("pk").values_list("seat__match", flat=True)
    told = [
        (line, loaded)
        for loaded in read_matches(list(dict.fromkeys(ids[:_MOST_REVIEWS])))
        for line in open_reviews(loaded, view_of(loaded, None), post.writer)
    ]
    lines = that_fit([line for line, _ in told])
    links = [link for place in range(len(lines)) for link in link_to(told[place][1], post.relay.pk, place)]
    more = ["More follow, once you have ruled on these."] if len(lines) < ids.count() else []
    return answer(
        Reply("\n".join([*lines, *more]) or "No review is waiting for you.", private=True, links=tuple(links))
    )


def _rule(post: Post, kind: RulingKind, reason: str, **terms: object) -> ChatAnswer:
    if len(reason) > REASON_LENGTH:
        raise InvalidCommand(f"Give a reason of up to {REASON_LENGTH:,} characters.")
    match_id, decision = subjects.held_match(post).match.id, Decision(kind, reason or _NO_REASON, terms)
    is_preview, stamp = kind in _PREVIEWED and not post.proposal, post.proposal.stamp if post.proposal else None
    outcome = rule(
        match_id=match_id, organizer=post.writer, as_host=True, decision=decision, dry_run=is_preview, stamp=stamp
    )
    view = view_of(read_match(match_id), post.writer)
    # Others may read the answer, and a host may know more of a time than the opponent may.
    is_secret = kind is RulingKind.SET_TIME and not has_its_tiles(view)
    if is_preview:
        return preview(post, ruling_preview(outcome, view, is_secret=is_secret), outcome["stamp"], view)
    said = summary_of(kind, {}) if is_secret else ruling_summary(outcome["ruling"], view)
    return answer(said, view, announced=not is_secret)


def _means_a_match(post: Post, reason: str) -> bool:
    return bool(post.match_id or post.mentions) and reason.lower() != "tournament"


def _seated(post: Post, player: Player) -> str:
    if not subjects.held_match(post).side_of(player):
        raise InvalidCommand("Mention one of the two who play in this match.")
    return player.username


def _checked(board: int) -> int:
    if board not in BOARD_NUMBERS:
        raise InvalidCommand("The boards are 1 to 8.")
    return board
