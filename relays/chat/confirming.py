"""A host's command that cannot be undone is previewed, and then run again by ?confirm."""

from matches.presenters.shapes import MatchView
from relays.chat.posts import Post, answer
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import that_fit
from relays.services.proposals import propose
from rulings.errors import PreviewOutOfDate


def preview(post: Post, lines: list[str], stamp: str, view: MatchView | None = None) -> ChatAnswer:
    code = propose(
        channel=post.channel,
        match_id=post.match_id,
        writer=post.writer,
        text=post.message.text,
        mentions=post.mentions,
        stamp=stamp,
    ).code
    shown = that_fit(lines)
    more = [f"There are {len(lines) - len(shown)} more changes."] if len(shown) < len(lines) else []
    text = "\n".join([*shown, *more, "Nothing is done yet. To go on, press Confirm or type ?confirm."])
    return answer(text, view, buttons=[{"label": "Confirm", "text": f"?confirm {code}"}])


def is_confirmed(post: Post, stamp: str) -> bool:
    if post.proposal and post.proposal.stamp != stamp:
        raise PreviewOutOfDate("Things have changed since that preview, so nothing was done. Type the command again.")
    return post.proposal is not None
