"""Figures from a sample, each with its 95% confidence interval."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
# Student's t in place of _Z, for 1 to 3 degrees of freedom. Beyond them, a series in 1/n is within 1% of it.
_T_OF_FEW = {1: 12.706, 2: 4.303, 3: 3.182}


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, form: str) -> str:
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return Estimate(hits / tries, max(middle - margin, 0), min(middle + margin, 1))


def mean(values: Sequence[float]) -> Estimate:
    """Of two or more."""
    freedom = len(values) - 1
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    margin = _T_OF_FEW.get(freedom, series) * stdev(values) / math.sqrt(len(values))
    return Estimate(middle := fmean(values), middle - margin, middle + margin)
