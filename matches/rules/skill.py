"""Skill is estimated by OpenSkill's Plackett-Luce model with its usual settings: a mean `mu` and a doubt `sigma`.

A player's rating is the mean less three times the doubt, so a newcomer starts at 0 and climbs as the doubt shrinks.
Only who won counts, and not the points. The model is described at https://openskill.me.
"""

from typing import NamedTuple

# A rating that rests on fewer different opponents is provisional, and ranks below the rest.
OPPONENTS_NEEDED = 3


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3
    wins: int = 0
    losses: int = 0

    @property
    def rating(self) -> float:
        """Rounded here, so that two ratings which look equal are equal. Adding 0 turns -0.0 into 0.0."""
        return round(self.mu - 3 * self.sigma, 2) + 0


def after_match(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    [won], [lost] = model.rate([[model.rating(winner.mu, winner.sigma)], [model.rating(loser.mu, loser.sigma)]])
    return (
        Skill(won.mu, won.sigma, winner.wins + 1, winner.losses),
        Skill(lost.mu, lost.sigma, loser.wins, loser.losses + 1),
    )
