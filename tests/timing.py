"""Comparing two costs on a machine whose speed comes and goes."""

from statistics import median

PAIRS = 100


def cost_ratio(measure, subject, baseline):
    """The median of what `measure` gives for `subject` over what it gives for `baseline` just afterwards.

    The best time of each would not do, as one side may have a quiet moment that the other never gets.
    """
    return median(measure(subject) / measure(baseline) for _ in range(PAIRS))
