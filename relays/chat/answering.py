"""Hands a message to the command that it begins with, or else to the writer's match."""

import re
from dataclasses import replace
from difflib import get_close_matches

from hapwhite.feeds.services.publishing import publishing_last
from matches.presenters.matches import view_of
from relays.chat import finding
from relays.chat.anywhere import ABOUT_A_MATCH, ANYWHERE
from relays.chat.executing import ExecutedMessage, execute_message
from relays.chat.posts import Post, answer, silence
from relays.chat.replies import reply_to
from relays.presenters.controls import bid_menu, own_buttons, shared_buttons
from relays.presenters.shapes import ChatAnswer
from relays.rules.moves import Open

_CODE = re.compile(rf"\s*[?\uff1f] *in +(?P<code>[0-9a-f]{{{finding.CODE_LENGTH}}})\b", re.IGNORECASE)
# What follows the word is kept as it was typed, for it may be a name or a reason.
_WORD = re.compile(
    r"\s*[?\uff1f/] *(?P<word>check[ -]in|[a-z]+)(?:@\w+bot)?\b[\s:,.!]*(?P<rest>.*)", re.IGNORECASE | re.DOTALL
)
_OWN_WORDS = [*ANYWHERE, *ABOUT_A_MATCH]


@publishing_last()
def answer_post(post: Post) -> tuple[ChatAnswer, bool]:
    """Also says whether a move was made, which no rate limit may hinder."""
    matches = None
    if coded := _CODE.match(post.message.text):
        matches, post.match_id = finding.matches_with_code(post.writer, coded["code"]), None
        post.message = replace(post.message, text=post.message.text[coded.end() :].strip() or "?status")
    worded = _WORD.match(post.message.text)
    word, rest = (re.sub("[ -]", "", worded["word"].lower()), worded["rest"].strip()) if worded else ("", "")
    if word in ANYWHERE and not re.match(r"\?\w", rest):
        return ANYWHERE[word](post, rest), False
    if word not in _OWN_WORDS and (meant := get_close_matches(word[:20], _OWN_WORDS, 1, 0.85)):
        return {**silence(), "reply": f"Nothing counted. Did you mean ?{meant[0]}?"}, False
    if post.match_id is None:
        if matches is None:
            matches = finding.current_matches(post.writer) if word in ABOUT_A_MATCH else finding.matches_meant(post)
        if len(matches) != 1:
            return finding.which_one(post, matches) if matches else silence(), False
        post.match_id = matches[0].match.id
    if word in ABOUT_A_MATCH:
        return ABOUT_A_MATCH[word](post, post.match_id, rest), False
    done = execute_message(match_id=post.match_id, message=replace(post.message, to_others=bool(post.mentions)))
    return _answer_in_match(post, done), done.moved


def _answer_in_match(post: Post, done: ExecutedMessage) -> ChatAnswer:
    view = view_of(done.loaded, post.writer)
    reply = reply_to(done, view, public=post.message.public)
    said = answer(reply, view, announced=done.moved and not reply.private)
    said["understood"] = bool(done.steps)
    if done.steps:
        alone = reply.private or not post.message.public
        said["buttons"], said["menu"] = (own_buttons(view), bid_menu(view)) if alone else (shared_buttons(view), None)
        # Not for a board that is shown again: its player has had it since it was opened, perhaps in a browser.
        said["board"] = next(
            (step.number for step in done.steps if isinstance(step.command, Open) and step.moved), None
        )
    return said
