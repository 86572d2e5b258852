import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import corner_suite as cs
import numpy as np
import pytest


def test_a_batch_counts_the_known_wins():
    result = cs.run_batch(1, 100_000)
    assert np.bincount(result.outcomes).tolist() == [92_582, 7_418]
    assert (result.won.sum(), result.rate) == (7_418, 0.07418)
    assert result.interval == pytest.approx((0.0726, 0.0758), abs=5e-5)


def test_ordinary_arithmetic_is_right():
    greedy, expert = (cs.run_batch(1, 2000, player=player) for player in ("greedy", "expert"))
    assert (greedy.scores - expert.scores).mean() == pytest.approx(-1.77, abs=0.005)
    solver = cs.run_batch(1, 4000)
    for column in (solver.outcomes, solver.states, solver.piles_needed, greedy.scores):
        numbers = column.tolist()
        assert (sum(column), column @ -column) == (sum(numbers), -sum(number**2 for number in numbers))


def test_an_unknown_deal_is_no_win_and_widens_the_interval():
    result = cs.run_batch(1, 100, rules="hand", piles=5, budget=200)
    won, unknown = (np.mean(result.outcomes == outcome) for outcome in (cs.WON, cs.UNKNOWN))
    assert unknown > 0.2
    assert result.interval[0] <= result.rate == result.won.mean() == won < won + unknown <= result.interval[1]


def test_its_columns_name_the_deals():
    columns = cs.run_batch(5, 2, player="greedy", best=True).columns()
    assert list(columns) == ["deal", "won", "outcomes", "scores", "states", "piles_needed", "best_scores"]
    assert (columns["deal"].tolist(), columns["best_scores"][1]) == ([5, 6], 52)


def test_best_scores_leave_the_rest_as_it_was():
    result = cs.run_batch(1, 300, best=True)
    assert (result.best_scores[[0, 2, 10]].tolist(), result.scores.any()) == ([31, 21, 27], False)
    assert result.best_scores.mean() == pytest.approx(24.37, abs=0.005)
    expert = cs.run_batch(1, 300, player="expert", best=True)
    assert np.sum(expert.scores == expert.best_scores) == 275
    assert np.isnan(cs.run_batch(6, 1, best=True, budget=1).best_scores[0])


@pytest.mark.parametrize("settings", [{}, {"rules": "aside", "position": "KH QS / 7C; drawn 2H", "piles": 7}])
def test_proofs_in_bulk_are_those_of_solve(settings):
    result = cs.run_batch(1, 100, player="greedy", prove=True, workers=2, **settings)
    starts = [cs.deal_position(number=number, **{"position": "-"} | settings) for number in range(1, 101)]
    proofs = [cs.solve(start, prove=True).proof or cs.Proof(None, None) for start in starts]
    expected = np.array([[proof.from_, proof.to] for proof in proofs], float).T
    np.testing.assert_equal(np.array([result.proof_from, result.proof_to]), expected)
    assert cs.run_batch(decks=cs.deals(1, 1), prove=True).proof_to.tolist() == [32]


def test_deals_are_the_numbered_deals():
    decks = cs.deals(2**53 - 5000, 5000)
    for row in (0, 4096, 4999):
        assert cs.play(decks[row]).position.stock == tuple(cs.deal(2**53 - 5000 + row))
    assert (cs.deals(0, 1)[0, :3].tolist(), cs.deals(1, 0).shape) == ([45, 23, 3], (0, 52))


@pytest.mark.parametrize("player", ["solver", "random", "expert"])
def test_decks_and_workers_give_the_same_results(player):
    numbered, decks = cs.run_batch(1, 300, player=player), np.asfortranarray(cs.deals(1, 300))
    for other in (
        cs.run_batch(decks=decks, player=player, workers=3),
        cs.run_batch(1, 300, player=player, workers="all"),
    ):
        for name in ("outcomes", "scores", "states", "piles_needed", "interval"):
            np.testing.assert_equal(getattr(other, name), getattr(numbered, name))


def test_a_deck_may_be_cards_and_counts_once():
    almost = cs.deal(1)[:50] + cs.deal(1)[:49:-1]
    result = cs.run_batch(decks=[cs.deal(1), " ".join(cs.deal(6)).lower(), almost, cs.deals(6, 1)[0]])
    assert (result.won.tolist(), result.repeats.tolist()) == ([False, True, False, True], [False] * 3 + [True])
    assert result.rate == 1 / 3
    assert cs.run_batch(decks=[]).interval == (0, 1)


def with_card(card, dtype=np.int64):
    decks = np.tile(np.arange(52), (5000, 1)).astype(dtype)
    decks[4999, 7] = card
    return decks


@pytest.mark.parametrize(
    ("decks", "cause"),
    [
        (with_card(0), "row 4999 has AC (0) more than once, and lacks 2S (7)"),
        (with_card(263), "263 in row 4999 of the decks is not a card's code"),
        (with_card(-1, np.int8), "-1 in row 4999"),
        (with_card(7.5, float)[4998:], "7.5 in row 1"),
        (np.arange(52), "Put a single deck in a list"),
        (with_card(7)[:, 1:], "row 0 has 51"),
        ([list(range(52)), [1, 2]], "row 1 has 2"),
        ([list(range(52)), ["1X"]], "'1X' in row 1"),
        (np.array(5), "Decks are a list"),
        ([set(range(52))], "row 0 of the decks are a list"),
    ],
)
def test_a_bad_deck_is_refused_by_its_row_and_cause(decks, cause):
    with pytest.raises(cs.InputError, match=re.escape(cause)):
        cs.run_batch(decks=decks)


def test_a_batch_may_be_empty_or_end_at_the_last_deal():
    assert len(cs.run_batch(1, 0).outcomes) == 0
    assert len(cs.run_batch(np.int64(2**53 - 20), 20).outcomes) == 20


def test_results_outlive_later_calls():
    first = cs.run_batch(1, 500, player="greedy")
    scores = first.scores.copy()
    cs.run_batch(9, 40, rules="waste", budget=20_000)
    assert np.array_equal(first.scores, scores)


def scores_from(first):
    return cs.run_batch(first, 500, player="greedy").scores


@pytest.mark.parametrize("start", ["threads", multiprocessing.get_all_start_methods()[0]])
def test_threads_and_processes_give_the_same_results(start):
    whole = cs.run_batch(0, 4000, player="greedy").scores
    pool = ThreadPoolExecutor(4) if start == "threads" else ProcessPoolExecutor(1, multiprocessing.get_context(start))
    with pool:
        assert np.array_equal(np.concatenate(list(pool.map(scores_from, range(0, 4000, 500)))), whole)
