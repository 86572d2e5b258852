import multiprocessing
import pickle
import random
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import corner_suite as cs
import numpy as np
import pytest

TABLE = "KH QS JD / 7C 6D / - / 9S; drawn 5H"


def test_a_batch_counts_the_known_wins():
    result = cs.run_batch(1, 100_000)
    assert np.bincount(result.outcomes).tolist() == [92_582, 7_418]
    assert (result.outcomes.dtype, result.states.dtype) == (np.uint8, np.uint32)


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


@pytest.mark.parametrize("start", ["threads", *multiprocessing.get_all_start_methods()[:2]])
def test_threads_and_processes_give_the_same_results(start):
    whole = cs.run_batch(0, 4000, player="greedy").scores
    pool = ThreadPoolExecutor(4) if start == "threads" else ProcessPoolExecutor(1, multiprocessing.get_context(start))
    with pool:
        assert np.array_equal(np.concatenate(list(pool.map(scores_from, range(0, 4000, 500)))), whole)


def test_every_form_of_a_start_names_the_same_game():
    cards = cs.deal(6)
    text = f"-; stock {' '.join(cards)}"
    starts = [6, np.int64(6), cards, np.array(cards), " ".join(cards), text, cs.Position.parse(text)]
    solutions = [cs.solve(start) for start in starts]
    assert all(solution == solutions[0] for solution in solutions)
    assert cs.play(6, solutions[0].moves).status == "won"


def test_rollouts_are_the_deals_of_the_position():
    outcomes = cs.run_batch(1, 60, position=TABLE).outcomes
    verdicts = [cs.solve(cs.deal_position(TABLE, number)).verdict for number in range(1, 61)]
    assert [verdict == "winnable" for verdict in verdicts] == (outcomes == cs.WON).tolist()
    assert 0 < outcomes.sum() < 60


def test_rollouts_and_players_ignore_the_stock():
    dealt = cs.deal_position(TABLE, 7)
    assert cs.choose(dealt) == cs.choose(TABLE)
    played = [cs.run_batch(1, 50, player="expert", position=position).scores for position in (TABLE, dealt)]
    assert np.array_equal(*played)


def test_a_position_is_read_as_it_is_typed_and_written_strictly():
    position = cs.Position.parse("k♥ q♠, JD 10c/ /9S/ ;Held 2c ; drawn 5H;", rules="hand", piles=4)
    assert str(position) == "KH QS JD TC / - / 9S; drawn 5H; held 2C"
    assert cs.Position.parse(str(position), rules="hand", piles=4) == position
    assert str(cs.Position.parse("drawn 5H")) == "-; drawn 5H"


def test_an_illegal_move_is_named_in_any_process():
    with pytest.raises(cs.IllegalMoveError) as raised:
        cs.solve(1, "d 8D-1 d TS-1")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.index, error.move, error.code) == (3, "TS-1", "does-not-fit")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cs.run_batch(-1, 5), "A deal number is an integer from 0"),
        (lambda: cs.run_batch(2**53 - 2, 5), "A deal number is an integer from 0"),
        (lambda: cs.run_batch(1, 1e6), "not 1000000.0"),
        (lambda: cs.run_batch(1, 10**12), "to 100,000,000"),
        (lambda: cs.run_batch(1, 5, budget=2**32 + 5), "A budget"),
        (lambda: cs.run_batch(1, 5, seed=2**64), "A seed"),
        (lambda: cs.run_batch(1, 5, piles=20), "from 1 to 15, not 20"),
        (lambda: cs.run_batch(1, 5, rules="Hand"), "'Hand' is not a rule set"),
        (lambda: cs.run_batch(1, 0, player="best"), "'best' is not a player"),
        (lambda: cs.run_batch(1, 5, position="KH / 7C 9D"), "Pile 2, 7C 9D, does not build down"),
        (lambda: cs.run_batch(1, 5, position="KH; held 2C"), "the standard rules hold none"),
        (lambda: cs.run_batch(1, 5, position="KH; drawn KH"), "KH comes more than once"),
        (lambda: cs.run_batch(1, 5, position="KH / 1X"), "'1X' in pile 2 is not a card"),
        (lambda: cs.run_batch(1, 5, position="KH / 2C", piles=1), "lists 2 piles"),
        (lambda: cs.run_batch(1, 5, position=cs.Position.parse("KH"), rules="hand"), "its own rules"),
        (lambda: cs.solve(TABLE), "has no stock"),
        (lambda: cs.choose("KH", "d"), "has no stock"),
        (lambda: cs.solve(" ".join(cs.deal(1)[1:])), "The stock lacks 8D"),
        (lambda: cs.solve(None), "not None"),
        (lambda: cs.solve(True), "not True"),
        (lambda: cs.solve(np.arange(52)), "is not a card"),
        (lambda: cs.play(1, 5), "Moves are a list or a string"),
        (lambda: cs.play(1, ["d", None]), "malformed-move"),
        (lambda: cs.choose(1, player="solver"), "not a fair player"),
    ],
)
def test_bad_input_is_refused_by_its_cause(call, cause):
    with pytest.raises(cs.InputError, match=re.escape(cause)):
        call()


def test_any_text_is_a_position_or_an_input_error():
    pieces = ["KH", "QS", "JD", "10c", "5H", "/", ";", "-", " ", " ", "drawn ", "held ", "stock ", "\0", "♠", ","]
    generator, read = random.Random(1), 0
    for _ in range(1000):
        text = " ".join(generator.choices(pieces, k=generator.randrange(8)))
        try:
            read += len(cs.run_batch(1, 1, position=text, rules="hand", player="greedy").outcomes)
        except cs.InputError:
            continue
    assert 50 < read < 950
