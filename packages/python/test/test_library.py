import inspect
import pickle
import random
import re
from pathlib import Path

import corner_suite as cs
import numpy as np
import pytest

TABLE = "KH QS JD / 7C 6D / - / 9S; drawn 5H"


def test_every_form_of_a_start_names_the_same_game():
    cards = cs.deal(6)
    text = f"-; stock {' '.join(cards)}"
    starts = [6, np.int64(6), cards, np.array(cards), cs.deals(6, 1)[0], " ".join(cards), text, cs.Position.parse(text)]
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
    assert str(cs.Position.parse("\ufeff\nKH QS /\r\nJD\n; drawn\n5H\n")) == "KH QS / JD; drawn 5H"


def test_the_docs_name_every_function_keyword_and_result():
    page = (Path(__file__).parents[3] / "docs/reference/python.md").read_text("utf-8")
    functions = [name for name in cs.__all__ if name.islower()]
    names = [*functions, *inspect.signature(cs.run_batch).parameters, *vars(cs.run_batch(1, 1))]
    assert [name for name in names if not re.search(rf"[` .]{name}[`(,)]", page)] == []


def test_a_notebook_shows_cards():
    shown = cs.play(cs.deal_position("KH QS / TD; held 2C", 1, rules="waste"))._repr_html_()
    assert re.findall(r">(\w+[♣♦♥♠])<", shown) == ["K♥", "Q♠", "10♦", "2♣"]


def test_a_loss_comes_with_its_proof_and_best_score():
    lost = cs.solve(1, prove=True)
    assert (lost.moves, lost.best.score, lost.proof.to, cs.play(1, lost.best.moves).score) == ([], 31, 32, 31)
    assert 0 < lost.proof.from_ < 32
    assert cs.solve(6, prove=True) == cs.solve(6)
    assert cs.solve(cs.deal_position("KH; drawn 2C", 1, piles=1), prove=True).proof == cs.Proof(None, 2)
    aside = cs.solve(1, rules="aside", prove=True)
    assert (aside.proof, aside.best) == (lost.proof, None)


def test_perft_counts_the_same_in_short_calls(monkeypatch):
    monkeypatch.setattr("corner_suite._game._MOST_POSITIONS_A_CALL", 10_000)
    assert cs.perft(1, depth=7) == 791_064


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
        (lambda: cs.solve(np.arange(1, 53)), "52 in the stock is not a card's code"),
        (lambda: cs.Position.parse("KH / 9S 8S\nJD TC"), "Pile 2 goes over more than one line"),
        (lambda: cs.deals(2**53 - 1, 2), "A deal number"),
        (lambda: cs.run_batch(1), "A count of deals"),
        (lambda: cs.run_batch(1, 1, decks=cs.deals(1, 1)), "Give decks alone"),
        (lambda: cs.run_batch(1, 1, workers=0), "workers is an integer from 1"),
        (lambda: cs.run_batch(1, 1, rules="aside", best=True), "standard or strict, not aside"),
        (lambda: cs.run_batch(1, 1, rules="hand", prove=True), "no waste or hand"),
        (lambda: cs.observe({"op": "turn"}), "A view has piles, but this has only ['op']"),
        (lambda: cs.Position.parse("KH / --- / 9S"), "'---' in pile 2"),
        (lambda: cs.action_of(TABLE, "d"), "must-place"),
        (lambda: cs.move_of(TABLE, 0), "The legal ones are [2, 3, 5"),
        (lambda: cs.move_of(TABLE, 91), "from 0 to 90"),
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
