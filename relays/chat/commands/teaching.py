"""The commands that teach."""

from matches.rules.options import Options
from relays.chat.declaring import command, declarations
from relays.chat.posts import Post, answer
from relays.loading import unfinished_matches
from relays.presenters import teaching
from relays.presenters.shapes import ChatAnswer
from relays.rules.declarations import Argument, Declaration, Topic
from relays.rules.terms import Terms

_TOPIC = Argument("topic", "A command, or community, or hosts.", required=False)


@command(Declaration("rules", "", "Learn the game.", Topic.PLAY, only_tells=True))
def rules(post: Post) -> ChatAnswer:
    return answer(teaching.rules(_options_in_force(post)))


@command(
    Declaration(
        "help",
        "COMMAND",
        "List the commands, or explain one.",
        Topic.PLAY,
        arguments=(_TOPIC,),
        aliases=("commands",),
        only_tells=True,
    )
)
def help_(post: Post, topic: str) -> ChatAnswer:
    return answer(teaching.help_on(topic, declarations()))


def _options_in_force(post: Post) -> Options:
    if loaded := post.match():
        return loaded.options
    if not post.message.public and len(own := unfinished_matches(post.writer)) == 1:
        return own[0].options
    tied = post.tournament
    return tied.options if tied and tied.is_ongoing else post.terms_with(Terms()).options
