"""Sprints, and how a person likes their boards drawn."""

from hapwhite.core import days
from matches.errors import InvalidCommand
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.chat.sprinting import sprint_answer
from relays.loading import preferences_of, sprint_under_way
from relays.presenters.community import daily_results
from relays.presenters.shapes import ChatAnswer
from relays.presenters.sprints import PLAY_THE_DAILY
from relays.rules.declarations import Argument, Declaration, Topic
from relays.services.preferences import remember
from sprints.api.sprints import SPRINTS_A_DAY
from sprints.services import solving, starting

_SWITCH = Argument("switch", "on or off. Left out, it changes to the other.", required=False, pattern="on|off")
_PLAY = Argument("action", "play, to begin from a channel.", required=False, pattern="play")
_STOP = Argument("action", "stop, to give it up.", required=False, pattern="stop")


@command(
    Declaration("numbers", "", "Number the pieces on your boards, or stop that.", Topic.PLAY, arguments=(_SWITCH,))
)
def numbers(post: Post, switch: str) -> ChatAnswer:
    if _set(post, "numbers", switch):
        return answer("Your boards now have numbers on their pieces, wherever a match allows that.")
    return answer("Your boards now have no numbers.")


@command(
    Declaration(
        "colorblind",
        "",
        "Stripe blue and dot yellow on your boards, or stop that.",
        Topic.PLAY,
        arguments=(_SWITCH,),
        aliases=("colourblind",),
    )
)
def colorblind(post: Post, switch: str) -> ChatAnswer:
    if _set(post, "marks", switch):
        return answer("On your boards, blue is now striped and yellow dotted.")
    return answer("Your boards now have plain colors.")


@command(
    Declaration(
        "sprint", "", "Solve 8 boards alone, in private. ?sprint stop gives it up.", Topic.PLAY, arguments=(_STOP,)
    )
)
def sprint(post: Post, action: str) -> ChatAnswer:
    loaded = sprint_under_way(post.writer)
    if action:
        if loaded is None:
            raise InvalidCommand("You have no sprint under way. Type ?sprint to begin one.")
        return sprint_answer(post, solving.abandon(sprint_id=loaded.sprint.pk, player=post.writer))
    if loaded is None or loaded.sprint.day:
        SPRINTS_A_DAY.count(post.writer)
        loaded = starting.start_sprint(dealt=starting.deal_sprint(player=post.writer, seed=None, trained_kind=None))
        remember(post.writer, sprint=loaded.sprint)
    return sprint_answer(post, loaded)


@command(
    Declaration(
        "daily", "", "In private, play today's sprint. In a channel, see its results.", Topic.PLAY, arguments=(_PLAY,)
    )
)
def daily(post: Post, action: str) -> ChatAnswer:
    day = days.day_of(post.message.arrived_at)
    if post.message.public and not action:
        results, _ = daily_results(post.channel, day)
        return answer(f"{results.text}\nTo play it in private, type ?daily play.", buttons=[PLAY_THE_DAILY])
    loaded = starting.start_or_resume_daily(player=post.writer, day=day)
    remember(post.writer, sprint=loaded.sprint)
    return sprint_answer(post, loaded)


def _set(post: Post, preference: str, switch: str) -> bool:
    wanted = switch.lower() == "on" if switch else not getattr(preferences_of(post.writer), preference)
    remember(post.writer, **{preference: wanted})
    return wanted
