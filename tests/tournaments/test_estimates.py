from itertools import combinations
from math import log10

import numpy as np
import pytest
from scipy.stats import trim_mean

from aero_agents.tournaments.estimates import elo_ratings, interquartile_mean, pooled_score

TRUTH = np.array([1000, 800, 1150, 1400])


def simulate(elos, seeds, random, draws=0.1, alike=0.5):
    """Two games a seed. So often, a seed's luck is the same in both, and in every pairing."""
    points, shared = np.zeros((seeds, len(elos), len(elos))), random.random(seeds)
    is_shared = random.random(seeds) < alike
    for i, j in combinations(range(len(elos)), 2):
        expected = 1 / (1 + 10 ** ((elos[j] - elos[i]) / 400))
        drawn = draws * min(expected, 1 - expected)
        luck = np.where(is_shared, shared, random.random((2, seeds)))
        points[:, i, j] = ((luck < expected - drawn) / 2 + (luck < expected + drawn) / 2).sum(0)
        points[:, j, i] = 2 - points[:, i, j]
    return points


def test_known_strengths_are_recovered():
    points = simulate(TRUTH, 20_000, np.random.default_rng(0))
    assert elo_ratings(points, 0, resamples=10)[:, 0] == pytest.approx(TRUTH, abs=10)


@pytest.mark.slow
def test_intervals_cover_the_truth_about_95_times_in_100():
    random = np.random.default_rng(1)
    found = np.array([elo_ratings(simulate(TRUTH, 100, random), 0, 200) for _ in range(120)])
    covered = (found[:, 1:, 1] <= TRUTH[1:]) & (TRUTH[1:] <= found[:, 1:, 2])
    assert 0.90 < covered.mean() < 0.985


def test_two_pilots_differ_by_the_odds_with_one_draw_added():
    points = np.array([[[0, 2], [0, 0]]] * 30 + [[[0, 0], [2, 0]]] * 10, float)
    elos = elo_ratings(points, anchor=1, resamples=10)
    assert elos[0, 0] == pytest.approx(1000 + 400 * log10(60.5 / 20.5), abs=0.01)
    assert elos[1].tolist() == [1000, 1000, 1000]


@pytest.mark.parametrize(("pilots", "seeds"), [(2, 1), (3, 100), (12, 5000)])
def test_unbeaten_and_winless_pilots_are_finite_and_uncertain(pilots, seeds):
    ladder = np.tile(2 * np.triu(np.ones((pilots, pilots)), 1), (seeds, 1, 1))
    elo, low, high = elo_ratings(ladder, pilots - 1, resamples=100).T
    assert np.isfinite([elo, low, high]).all()
    assert (np.diff(elo) < 0).all()
    assert low[0] + 100 < elo[0] < high[0] - 100


def test_the_order_of_the_pilots_changes_no_figure():
    points, order = simulate(TRUTH, 50, np.random.default_rng(2)), [2, 0, 3, 1]
    shuffled = elo_ratings(points[:, order][:, :, order], order.index(0), 100)
    assert shuffled == pytest.approx(elo_ratings(points, 0, 100)[order], abs=1e-6)


@pytest.mark.parametrize("runs", range(1, 10))
def test_the_interquartile_mean_is_scipys_trimmed_mean(runs):
    values = np.random.default_rng(runs).random((3, runs))
    assert interquartile_mean(values) == pytest.approx(trim_mean(values, 0.25, axis=1))


def test_one_runs_interval_is_that_of_a_proportion():
    score, low, high = pooled_score(np.array([[1.0, 0.0] * 200]))
    assert (score, low, high) == pytest.approx((0.5, 0.5 - 0.049, 0.5 + 0.049), abs=0.008)


def test_runs_that_disagree_widen_the_interval_and_an_outlier_is_dropped():
    points = np.repeat([[0.0], [0.6], [0.7], [0.8], [0.9]], 50, axis=1)
    score, low, high = pooled_score(points)
    assert score == pytest.approx(0.7)
    assert low < 0.5 < 0.8 < high
    assert pooled_score(points[::-1]) == (score, low, high)
