from dataclasses import dataclass

from hapwhite_client.shapes import MatchView

CARDS = range(1, 9)


@dataclass(frozen=True)
class Table:
    """What a bidder knows. Hands and `later_cards` run from high to low."""

    # On offer in this round.
    cards: list[int]
    # Still to come, in an order that nobody knows.
    later_cards: list[int]
    hand: list[int]
    points: int
    opponent_hand: list[int]
    opponent_points: int
    match: MatchView


def table_of(match: MatchView) -> Table:
    now = match["round"]
    assert now, "Only a match in its bidding phase has a table."
    own, other = sorted(match["players"], key=lambda seat: seat["username"] != match["you"])
    taken = [each["card"] for past in match["rounds"] if past["tiebreak"] == now["tiebreak"] for each in past["cards"]]
    return Table(
        cards=list(now["cards"]),
        later_cards=sorted(set(CARDS).difference(taken, now["cards"]), reverse=True),
        hand=list(own["tiles"] or ()),
        points=own["points"],
        opponent_hand=list(other["tiles"] or ()),
        opponent_points=other["points"],
        match=match,
    )
