"""The answers to ?rules and ?help, and the list of commands for a relay."""

from collections.abc import Sequence

from matches.rules.options import Options
from relays.presenters.shapes import CommandView
from relays.presenters.terms import with_terms
from relays.rules.declarations import Declaration, Topic

_RULES = """\
Hap & White is a duel in two parts.
Part 1: each player solves the same 8 boards alone, against the clock. A board has 9 pieces, at positions 1 to 9 in \
reading order. Each piece has a shape, a color and a background.
A hap is three pieces whose shapes are all the same or all different, and likewise their colors and their backgrounds. \
Three red circles on three different backgrounds are a hap. Two circles and a square never are.
Call every hap by its positions, like 126. When none is left, type gyul, which stops the clock. A board may have no \
hap at all. A board with any wrong or missed hap costs {penalty} s more, once, however many there are.
The 16 times of both players are then ranked, and each earns a tile: 16 for the fastest, down to 1.
Part 2: cards worth 1 to 8 points are offered, a few in each round. Both players secretly put one tile on each card. \
The higher tile takes the card, and both tiles are spent.
The first to reach 18 points wins. At 18 all, a tiebreak is played with all tiles back.
Whoever misses a deadline forfeits. Type ?challenge house to try it, or ?help for the commands."""

_TOPICS = {
    Topic.COMMUNITY: "Tournaments and tables (?help community): {names}.",
    Topic.HOSTS: "For hosts (?help hosts): {names}.",
}


def rules(options: Options) -> str:
    return with_terms(_RULES.format(penalty=options.penalty_seconds), options)


def help_on(asked: str, declared: Sequence[Declaration]) -> str:
    """A topic, or one command. Anything else gets the first page, which names every command."""
    word = asked.lower().strip("?!. ")
    for topic in _TOPICS:
        if word in (topic, topic.removesuffix("s")):
            return "\n".join(_line(each) for each in declared if each.topic is topic)
    for each in declared:
        if word in (each.name, *each.aliases):
            return "\n".join([_line(each), *(f"{argument.name}: {argument.help}" for argument in each.arguments)])
    others = [
        line.format(names=", ".join(f"?{each.name}" for each in declared if each.topic is topic))
        for topic, line in _TOPICS.items()
    ]
    return "\n".join([*(_line(each) for each in declared if each.topic is Topic.PLAY), *others])


def command_view(declared: Declaration) -> CommandView:
    return {
        "name": declared.name,
        "aliases": list(declared.aliases),
        "help": declared.help,
        "who": declared.who,
        "usage": declared.usage,
        "secret": declared.secret,
        "arguments": [
            {"name": each.name, "kind": each.kind, "required": each.required, "help": each.help}
            for each in sorted(declared.arguments, key=lambda each: not each.required)
        ],
    }


def _line(declared: Declaration) -> str:
    return f"{declared.usage}: {declared.help}"
