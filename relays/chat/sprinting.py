"""Carries out a message in the sprint that its writer began in chat."""

from typing import Any

from hapwhite.feeds.feed_events import NewFeedEvent, relay_feed
from hapwhite.feeds.services.publishing import publish
from matches.errors import BoardNotOpen
from matches.presenters.shapes import BoardState
from relays.chat.executing import OPEN_A_BOARD_FIRST, board_meant
from relays.chat.posts import Post, answer, not_understood
from relays.feed_events import RelayFeedEvent
from relays.loading import last_channel_of
from relays.presenters.announcements import announcement
from relays.presenters.community import daily_results
from relays.presenters.shapes import ChatAnswer
from relays.presenters.sprints import PLAY_THE_DAILY, sprint_buttons, sprint_picture, sprint_status, what_is_next
from relays.presenters.status import board_line
from relays.presenters.wording import Reply, safe_name
from relays.rules.hints import hint_for
from relays.rules.moves import Call, Open, Word
from relays.rules.parser import parse
from sprints.loading import LoadedSprint, lock_own_sprint
from sprints.presenters.sprints import sprint_view
from sprints.services import solving


def play_sprint(post: Post, found: LoadedSprint) -> tuple[ChatAnswer, bool]:
    """Also says whether a move was made."""
    loaded, text = lock_own_sprint(found.sprint.pk, post.writer), post.message.text
    moves = parse(text, board_open=loaded.open_board is not None)
    if not moves:
        hint = hint_for(text, board_open=loaded.open_board is not None, owes_bid=False)
        return not_understood(Reply(hint or "", private=bool(hint))), False
    if any(isinstance(move, Word) for move in moves):
        return sprint_answer(post, loaded), False
    who: dict[str, Any] = {"sprint_id": loaded.sprint.pk, "player": post.writer}
    called, named, unseen, moved = [], None, False, False
    for place, move in enumerate(moves):
        if isinstance(move, Open):
            loaded = solving.open_board(**who, number=move.number)
            named, unseen = move.number, loaded.moved
        elif isinstance(move, Call):
            if unseen or not loaded.boards:
                raise BoardNotOpen(OPEN_A_BOARD_FIRST)
            called.append(named or board_meant(loaded, moves[place + 1 :]))
            when = post.message.arrived_at
            loaded = solving.call_haps(**who, arrived_at=when, number=called[-1], haps=move.haps, gyul=move.gyul)
        moved |= loaded.moved
    if moved and loaded.sprint.is_over:
        _tell_the_channel(post, loaded)
    view = sprint_view(loaded, post.writer)
    shown = moves[-1].number if isinstance(moves[-1], Open) else None
    boards = [view["boards"][number - 1] for number in called]
    lines = [board_line(board) for board in boards]
    if shown or boards[-1]["state"] is not BoardState.OPEN:
        lines.append(what_is_next(view))
    reply = Reply("\n".join(lines), private=True, image=sprint_picture(view, shown) if shown else None)
    return answer(reply, buttons=sprint_buttons(view)), moved


def sprint_answer(post: Post, loaded: LoadedSprint) -> ChatAnswer:
    view = sprint_view(loaded, post.writer)
    return answer(Reply(sprint_status(view), private=True), buttons=sprint_buttons(view))


def _tell_the_channel(post: Post, loaded: LoadedSprint) -> None:
    if not (loaded.sprint.day and (channel := last_channel_of(post.writer))):
        return
    results, named = daily_results(channel, loaded.sprint.day)
    if post.writer.username in named:
        text = f"{safe_name(post.writer.shown_name)} has finished the daily sprint.\n{results.text}"
        said = {**announcement({"players": named}, Reply(text)), "channel": channel.key, "buttons": [PLAY_THE_DAILY]}
        publish([NewFeedEvent(relay_feed(channel.relay_id), RelayFeedEvent.DAILY_FINISHED, said)])
