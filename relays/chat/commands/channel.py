"""The commands that set a channel up."""

from dataclasses import replace

from hapwhite.players.models import Player
from matches.errors import InvalidCommand
from relays.access import holds, named_hosts
from relays.chat.commands.matches import TERMS
from relays.chat.commands.organizing import EVENTS_A_DAY
from relays.chat.declaring import command, run
from relays.chat.posts import Post, answer
from relays.errors import NoSeason
from relays.presenters import community
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import title
from relays.presenters.terms import unusual_terms
from relays.presenters.wording import safe_name, safe_text
from relays.rules.addressing import worded
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic, Who
from relays.rules.terms import Terms, read_terms, tokens_of
from relays.services import channels, proposals, tournaments

_OFF = "off"
_CHANGE = Argument("change", "For hosts: new NAME, or off.", required=False)
_SLUG = Argument("slug", "A tournament's short name, or off.", required=False)
_MEMBERS = Argument("people", "Mention each. They take the place of the earlier hosts.", ArgumentKind.PEOPLE, False)
_ORGANIZERS = Argument("organizers", "Usernames of the server's organizers, or off.", required=False)
_CODE = Argument(
    "code", "From the preview's button. Left out, it is your latest.", required=False, pattern="[0-9a-f]{8}"
)


@command(
    Declaration(
        "season",
        "",
        "See the season's table. A host begins one with ?season new NAME.",
        Topic.COMMUNITY,
        arguments=(_CHANGE,),
    )
)
def season(post: Post, change: str) -> ChatAnswer:
    word, _, name = change.strip("?").partition(" ")
    if word.lower() == "new":
        post.check_is_host()
        EVENTS_A_DAY.count(post.writer)
        made = tournaments.open_season(channel=post.channel, name=name.strip('"“” '))
        return answer(f"{safe_text(made.name, len(made.name))} has begun. This channel's next tournaments count in it.")
    if post.channel.season is None:
        raise NoSeason
    table = community.season_table(post.channel.season)
    if change.lower() == _OFF:
        post.check_is_host()
        channels.change(post.channel, season=None)
        return answer(f"{table.text}\nThis channel's next tournaments count in no season.")
    if word:
        raise InvalidCommand("Type ?season for the table, ?season new NAME, or ?season off.")
    return answer(table)


@command(
    Declaration(
        "terms",
        "live penalty=200",
        "Set the terms of this channel's new matches. ?terms off ends that.",
        Topic.HOSTS,
        arguments=(TERMS,),
    )
)
def terms(post: Post, terms: str) -> ChatAnswer:
    if terms:
        post.check_is_host()
        chosen = Terms() if terms.lower() == _OFF else read_terms(tokens_of(terms), with_house=True)
        channels.change(post.channel, terms=chosen._asdict())
    if unusual := unusual_terms(Terms.read(post.channel.terms).options):
        return answer(f"This channel's new matches have terms of their own. {unusual}")
    return answer("This channel's new matches have the usual terms.")


@command(
    Declaration(
        "tournament",
        "SLUG",
        "Follow an organizer's tournament here. ?tournament off ends that.",
        Topic.HOSTS,
        Who.HOST,
        (_SLUG,),
    )
)
def tournament(post: Post, slug: str) -> ChatAnswer:
    if slug:
        channels.change(
            post.channel, tournament=None if slug.lower() == _OFF else channels.find_known(post.channel, slug)
        )
    tied = post.channel.tournament if slug else post.tournament
    lines = [f"This channel now follows {title(tied)}." if tied else "This channel has no tournament now."]
    if tied and tied.signup:
        lines.append("Type ?join to enter.")
    if not (slug or (tied and holds(post.channel, tied))):
        relay, key = safe_name(post.relay.username), safe_text(channels.keep(post.channel).key, len(post.key))
        lines.append(f"An organizer can hand one to its hosts. The relay is {relay}, and the channel is {key}.")
    return answer(" ".join(lines))


@command(
    Declaration(
        "hosts",
        "@a @b",
        "For moderators: say who else may host here. ?hosts off ends that.",
        Topic.HOSTS,
        Who.MODERATOR,
        (_MEMBERS, _ORGANIZERS),
    )
)
def hosts(post: Post, people: list[Player], organizers: str) -> ChatAnswer:
    if people or organizers:
        if people and organizers.lower() == _OFF:
            raise InvalidCommand("Mention all who are to host. ?hosts off alone leaves only the moderators.")
        usernames = [] if organizers.lower() == _OFF else organizers.replace(",", " ").split()
        channels.name_hosts(channel=post.channel, members=people, usernames=usernames)
    named = [safe_name(each.shown_name) for each in named_hosts(post.channel)]
    return answer(
        f"This channel's hosts are its moderators, and: {', '.join(named)}."
        if named
        else "This channel's hosts are its moderators."
    )


@command(Declaration("confirm", "", "Carry out what you have just seen a preview of.", Topic.HOSTS, Who.HOST, (_CODE,)))
def confirm(post: Post, code: str) -> ChatAnswer | None:
    """The command is run again, so whatever it checks is checked again."""
    which = {"code": code.lower()} if code else {"match_id": post.match_id} if post.match_id else {}
    post.proposal = proposal = proposals.take(channel=post.channel, writer=post.writer, **which)
    post.message = replace(post.message, text=proposal.text)
    post.match_id, post.mentions = proposal.match_id, proposal.mentions
    typed = worded(proposal.text)
    post.command = typed.word
    return run(post, typed)
