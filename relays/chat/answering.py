"""Hands a message to the command that it begins with, or else to the writer's match or sprint."""

import re
from dataclasses import replace

from hapwhite.feeds.services.publishing import publishing_last
from matches.presenters.matches import view_of
from relays.chat import commands, finding  # noqa: F401 - It declares them.
from relays.chat.declaring import COMMANDS, run
from relays.chat.executing import ExecutedMessage, execute_message
from relays.chat.posts import Post, answer, not_understood
from relays.chat.replies import reply_to
from relays.chat.sprinting import play_sprint
from relays.loading import preferences_of
from relays.presenters.boards import as_preferred
from relays.presenters.controls import CODE_LENGTH, bid_menu, own_buttons, shared_buttons
from relays.presenters.shapes import ChatAnswer
from relays.presenters.wording import Reply
from relays.rules.addressing import Worded, without_mentions, without_the_bot, worded
from relays.rules.hints import word_meant
from relays.rules.moves import Open, Word
from relays.rules.parser import MESSAGE_LENGTH
from relays.services.channels import note_writer
from sprints.loading import LoadedSprint

_CODE = re.compile(rf"\s*[?\uff1f] *in +(?P<code>[0-9a-f]{{{CODE_LENGTH}}})\b", re.IGNORECASE)


@publishing_last()
def answer_post(post: Post) -> tuple[ChatAnswer, bool]:
    """Also says whether a move was made, which no rate limit may hinder."""
    _read_the_address(post)
    typed = worded(post.message.text[:MESSAGE_LENGTH])
    post.command = COMMANDS[typed.word].declared.name if typed.word in COMMANDS else None
    try:
        said, moved = _answer(post, typed)
    except finding.SeveralFit as several:
        said, moved = several.question, False
    if not (said["understood"] or said["reply"]):
        hint, view = _hint(post, typed), said["match"]
        said = not_understood(
            Reply(hint, private=bool(hint and view and view["you"] and not post.message.public)), view
        )
    if said["image"] and "/boards/" in said["image"]:
        said["image"] = as_preferred(said["image"], preferences_of(post.writer))
    return {**said, "command": post.command if said["understood"] else None}, moved


def _read_the_address(post: Post) -> None:
    text = post.message.text
    if len(text) <= MESSAGE_LENGTH:
        rest = without_the_bot(text, people=len(post.mentions), addressed=post.addressed, words=COMMANDS)
        post.names_the_bot, text = rest is not None, text if rest is None else rest
    if coded := _CODE.match(text):
        post.code, post.match_id = coded["code"].lower(), None
        text = text[coded.end() :].strip() or "?status"
    if not text.strip(" ?\n") and (post.names_the_bot or post.addressed):
        text = "?help"
    post.message = replace(post.message, text=text)


def _answer(post: Post, typed: Worded) -> tuple[ChatAnswer, bool]:
    if post.command == Word.CONCEDE and typed.rest.lower().rstrip(".!") == "yes" and not typed.lead:
        post.message = replace(post.message, text="?concede")
    elif _is_a_command_of_its_own(typed):
        post.match()
        if said := run(post, typed):
            note_writer(channel=post.channel, writer=post.writer, moderator=post.moderator)
            return said, False
    if post.match_id is None:
        game = finding.game_meant(post)
        if game is None:
            return not_understood(), False
        if isinstance(game, LoadedSprint):
            return play_sprint(post, game)
        post.match_id = game.match.id
    done = execute_message(match_id=post.match_id, message=replace(post.message, to_others=bool(post.mentions)))
    return _answer_in_match(post, done), done.moved


def _is_a_command_of_its_own(typed: Worded) -> bool:
    """Not one of several moves, nor advice to someone, as "@bo ?join" is."""
    found = COMMANDS.get(typed.word)
    if not (found and found.run):
        return False
    if typed.lead and not (found.declared.takes_people or found.declared.only_tells):
        return False
    if typed.word == Word.HELP:
        return not re.match(r"\?\w+(?: *\d|\s+\?)", typed.rest)
    rest = without_mentions(typed.rest, ()).lower().strip(".!")
    return typed.word not in set(Word) or rest in ("", "tournament")


def _hint(post: Post, typed: Worded) -> str:
    """In a channel, a command that is unlike ours is another bot's."""
    is_addressed = bool(post.addressed or post.pressed)
    is_ours = is_addressed or post.names_the_bot or post.in_a_match_place or not post.message.public
    if not typed.word or (typed.lead and not is_ours):
        return "I did not understand that. Type ?help for the commands." if is_addressed else ""
    meant = word_meant(typed.word, COMMANDS, among_other_bots=not is_ours)
    if meant is None:
        return "I know no such command. Type ?help for those that I do." if is_ours else ""
    declared, number = COMMANDS[meant].declared, re.search("[1-8]", typed.rest)
    if meant == "board":
        return f"Nothing counted. If you meant ?board{number[0] if number else 1}, type it with nothing else."
    if meant == typed.word:
        return f"Nothing counted. Type it with nothing else, like this: {declared.usage}."
    return f"Nothing counted. Did you mean {declared.usage}?"


def _answer_in_match(post: Post, done: ExecutedMessage) -> ChatAnswer:
    view = view_of(done.loaded, post.writer)
    reply = reply_to(done, view, public=post.message.public)
    said = answer(reply, view, announced=done.moved and not reply.private)
    said["understood"] = bool(done.steps)
    if done.steps and (view["you"] or not isinstance(done.steps[0].command, Open)):
        alone = reply.private or not post.message.public
        said["buttons"], said["menu"] = (own_buttons(view), bid_menu(view)) if alone else (shared_buttons(view), None)
        # Not for a board that is shown again: its player has had it since it was opened, perhaps in a browser.
        said["board"] = next(
            (step.number for step in done.steps if isinstance(step.command, Open) and step.moved), None
        )
    return said
