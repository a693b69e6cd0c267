"""The answers to ?rules and ?help."""

from matches.rules.options import Options
from relays.presenters.match_teaching import match_commands

_RULES = """\
Hap & White is a duel in two parts.
Part 1: each player solves the same 8 boards alone, against the clock. A board has 9 pieces, at positions 1 to 9 in \
reading order. Each piece has a shape, a color and a background.
A hap is three pieces whose shapes are all the same or all different, and likewise their colors and their backgrounds. \
Three red circles on three different backgrounds are a hap. Two circles and a square never are.
Call every hap by its positions, like 126. When none is left, type gyul, which stops the clock. A board may have no \
hap at all. Each wrong or missed hap adds {penalty} s.
The 16 times of both players are then ranked, and each earns a tile: 16 for the fastest, down to 1.
Part 2: cards worth 1 to 8 points are offered, a few in each round. Both players secretly put one tile on each card. \
The higher tile takes the card, and both tiles are spent.
The first to reach 18 points wins. At 18 all, a tiebreak is played with all tiles back.
Whoever misses a deadline forfeits. Type ?challenge house to try it, or ?help for the commands."""

_ANYWHERE = """\
?review REASON: ask the hosts to rule on your match.
?challenge @someone, ?challenge house, ?challenge perfect house: start a match.
?rules: learn the game.
?join, ?checkin, ?leave: enter, check in to or leave this channel's tournament.
?schedule, ?entrants, ?pairings, ?bracket, ?standings: follow it.
For moderators: ?tournament SLUG ties a tournament to this channel, ?hosts NAME names its hosts, and ?dismiss REASON \
ends a review."""


def rules(options: Options) -> str:
    return _RULES.format(penalty=options.penalty_seconds)


def all_commands(options: Options) -> str:
    return f"{match_commands(options.penalty_seconds)}\n{_ANYWHERE}"
