"""Ratings and interquartile means, with 95% intervals.

Games on one seed share their start, so it is always whole seeds that are resampled.
"""

from math import log

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ANCHOR_ELO, ELO_PER_LOGIT = 1000, 400 / log(10)
RESAMPLES = 1000
INTERVAL = (2.5, 97.5)
LEAST_PRIOR = 0.001  # points; less would only strain the solver


def elo_ratings(points: Floats, anchor: int, resamples: int = RESAMPLES) -> Floats:
    """Each pilot's Bradley-Terry rating and its interval, as rows of (elo, low, high).

    `points[seed, i, j]` is what pilot i scored against pilot j. The intervals are by the Bayesian
    bootstrap, which unlike the plain one leaves an unbeaten pilot's rating uncertain.
    """
    import choix  # which loads SciPy, and takes a second

    size = points.shape[1]
    # Seeds with like results share a weight. They stay in order, whatever the pilots' order.
    rows = points.reshape(len(points), -1)
    _, first, counts = np.unique(rows, axis=0, return_index=True, return_counts=True)
    rows, counts = rows[np.sort(first)], counts[np.argsort(first)]
    totals = points.sum(axis=0)
    lead = np.sign(totals - totals.T)

    def fit(weights: Floats, prior: Floats, start: Floats | None = None) -> Floats:
        # One drawn game is shared among each pilot's pairings, so that every rating is finite.
        for_leader, for_trailer = prior
        drawn = (for_leader * (1 + lead) + for_trailer * (1 - lead)) / 2 / (size - 1)
        scores = (weights @ rows).reshape(size, size) + drawn * (1 - np.eye(size))
        return choix.ilsr_pairwise_dense(scores, initial_params=start, max_iter=10_000, tol=1e-5)

    random = np.random.default_rng(0)
    best = fit(counts.astype(float), np.array([0.5, 0.5]))
    priors = np.maximum(random.gamma(0.5, size=(resamples, 2)), LEAST_PRIOR)
    logits = np.array([best, *(fit(random.gamma(counts), prior, best) for prior in priors)])
    elos = ANCHOR_ELO + ELO_PER_LOGIT * (logits - logits[:, [anchor]])
    return np.column_stack([elos[0], *np.percentile(elos[1:], INTERVAL, axis=0)])


def interquartile_mean(values: Floats) -> Floats:
    """Along the last axis, without the highest and the lowest quarter, rounded down."""
    count = values.shape[-1]
    return np.asarray(np.sort(values)[..., count // 4 : count - count // 4].mean(axis=-1))


def pooled_score(points: Floats) -> tuple[float, float, float]:
    """The interquartile mean of the runs' scores, from `points[run, seed]`, and its interval."""
    runs, seeds = points.shape
    random = np.random.default_rng(0)
    points = points[np.lexsort(points.T)]  # so that the order of the runs changes nothing
    resampled = [
        points[random.integers(runs, size=(runs, 1)), random.integers(seeds, size=seeds)].mean(1)
        for _ in range(RESAMPLES)
    ]
    low, high = np.percentile(interquartile_mean(np.array(resampled)), INTERVAL)
    return float(interquartile_mean(points.mean(axis=1))), float(low), float(high)
