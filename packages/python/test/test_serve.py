import json
import re

import corner_suite as cs
import numpy as np
import pytest

TABLES = [
    cs.Position.parse("KH QS / 7C; drawn 6H"),
    cs.Position.parse("KH / 9C 8D"),
    cs.Position.parse("KH / 3S; held 2C QD 2D", rules="hand", piles=3),
    cs.play(6, cs.solve(6).moves[:-1]).position,
]


@pytest.fixture
def turns(tmp_path, monkeypatch, capsys):
    def serve(policy, tables=TABLES, first=0):
        views = [vars(table) | {"stock": None} for table in tables]
        requests = [{"id": seed, "op": "turn", "view": view, "seed": seed} for seed, view in enumerate(views, first)]
        (tmp_path / "requests").write_text("".join(json.dumps(request) + "\n" for request in requests))
        with open(tmp_path / "requests") as source:
            monkeypatch.setattr("sys.stdin", source)
            cs.serve(policy)
        return [json.loads(line)["moves"] for line in capsys.readouterr().out.splitlines()]

    return serve


def last_legal(_, masks):
    print("A policy's own output is no answer.")
    return (masks * np.arange(masks.shape[-1])).argmax(axis=-1)


def test_it_plays_the_policys_moves_and_draws_out_of_a_circle(turns):
    served = turns(last_legal)
    assert [(len(moves), moves[-1] == "d") for moves in served] == [(201, True)] * 2 + [(5, True), (1, False)]
    for table, moves in zip(TABLES, served, strict=True):
        for move in moves[:6]:
            assert move == cs.move_of(table, last_legal(None, cs.action_mask(table)))
            table = cs.play(cs.deal_position(table, 1), [move]).position


def test_the_seed_alone_picks_from_chances(turns):
    def policy(_, masks):
        return np.tile([1e9, 5, 3, 1] + [0] * 87, (len(masks), 1))

    served = turns(policy, TABLES[:1] * 400)
    assert {" ".join(moves) for moves in served} == {"6H-2 d", "6H-3 d"}
    assert 270 < served.count(["6H-2", "d"]) < 330
    assert turns(policy, TABLES[:1] * 20, 380) == served[380:]


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda _, masks: [2, 1], "action 1 in row 1 is not legal"),
        (lambda _, masks: 0, "one action for each game"),
        (lambda _, masks: masks * [[1], [np.nan]], "chances in row 1"),
        (lambda _, masks: 1 - masks, "chances in row 0"),
        (lambda _, masks: masks * np.linspace(-1, 90, 91), "chances in row 1"),
    ],
)
def test_a_bad_answer_is_refused_by_its_row_and_cause(turns, policy, cause):
    with pytest.raises(cs.InputError, match=re.escape(cause)):
        turns(policy, TABLES[:2])
