_COMMANDS = """\
?board1 to ?board8: open a board and start its clock. Positions run from 1 to 9 in reading order.
126: call a hap, three pieces whose shapes, colors and backgrounds are each all the same or all different.
gyul: there are no more haps, so stop the clock. A wrong or missed hap adds {penalty} s.
?proceed: go on to the bidding, once the tiles are awarded.
?bid 7=16 2=3: put tile 16 on card 7 and tile 3 on card 2. The higher tile takes the card, and 18 points win.
?ready: say that you are there, if the match asks.
?accept, ?decline, ?cancel: answer or withdraw an invitation.
?status: see where the match stands.
?odds: see each player's chance of winning. ?analysis: once the match is over, see what decided it.
?concede: give the match up."""


def match_commands(penalty_seconds: int) -> str:
    return _COMMANDS.format(penalty=penalty_seconds)
