import copy
import json
import pickle

import corner_suite as cs
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from playing import ID, RULE_SETS, legal_actions


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", [{}, {"rules": "waste", "piles": 5}, {"rules": "hand", "position": "KH; held 2C"}])
def test_gymnasium_accepts_it(settings):
    check_env(gymnasium.make(ID, **settings).unwrapped)


def test_version_0_keeps_its_observation_and_actions():
    env = gymnasium.make(ID, rules="waste", piles=2, position="KH QS / 7C; drawn 6H; held 2C 9D")
    observation, info = env.reset(seed=0)
    stock, held = [4, 3, 4, 4, 4, 3, 3, 4, 3, 4, 4, 3, 3], [0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert observation.tolist() == [12, 7, 13, 7, 6, *stock, *held, 9, 2, *[0] * 50]
    assert (env.action_space.n, info["action_mask"].nonzero()[0].tolist()) == (33, [2])
    assert env.spec.max_episode_steps == 10_000


@pytest.mark.parametrize(("rules", "reward", "total"), [("standard", "cards", 52), ("hand", "win", 1)])
def test_a_solution_wins_it(rules, reward, total):
    env = gymnasium.make(ID, rules=rules, reward=reward)
    env.reset(options={"deal": 6})
    steps = [env.step(cs.action_of(env.unwrapped.view(), move)) for move in cs.solve(6, rules=rules).moves]
    assert sum(step[1] for step in steps) == total
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert (steps[-1][4]["won"], steps[-1][4]["score"]) == (True, 52)


def test_nothing_that_it_shows_depends_on_the_stock():
    env = gymnasium.make(ID, position="KH / 7C; drawn 6H", render_mode="ansi")
    shown = [(env.reset(options={"deal": deal}), env.render(), env.unwrapped.view()) for deal in (1, 2)]
    np.testing.assert_equal(*shown)


def test_an_illegal_action_changes_nothing():
    env = gymnasium.make(ID)
    before, _ = env.reset(seed=1)
    after, reward, over, _, info = env.step(5)
    assert (after.tolist(), reward, over, info["refused"]) == (before.tolist(), 0, False, True)


def test_a_copy_plays_on_by_itself():
    env = gymnasium.make(ID).unwrapped
    env.reset(seed=3)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    drawn = env.step(0)
    for other in copies:
        np.testing.assert_equal(other.step(0), drawn)


@pytest.mark.parametrize("reward", ["cards", "win"])
def test_the_return_of_a_game_from_a_position_is_its_score(reward):
    env = gymnasium.make(ID, position="KH QS JD / 7C 6D", reward=reward)
    for deal in (1, 6):
        env.reset(options={"deal": deal})
        total, over = env.step(1)[1], False
        while not over:
            _, gained, over, _, info = env.step(env.unwrapped.player_action())
            total += gained
        assert total == (info["score"] if reward == "cards" else info["won"])


def test_a_library_may_ask_it_for_pictures():
    with pytest.warns(UserWarning, match="rgb_array"):
        env = gymnasium.make(ID, render_mode="rgb_array")
    env.reset()
    assert env.render() is None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_public_encodings_are_its_own(rules):
    env, generator = gymnasium.make(ID, rules=rules, piles=4).unwrapped, np.random.default_rng(1)
    observation, info = env.reset(seed=1)
    while info["action_mask"].any() and info["score"] < 9:
        view, action = env.view(), legal_actions(info["action_mask"], generator)
        np.testing.assert_equal(cs.observe(view), observation)
        np.testing.assert_equal(cs.action_mask(str(view), rules=rules, piles=4), info["action_mask"])
        move = cs.move_of(json.loads(json.dumps(vars(view))), action)
        assert cs.action_of(view, move) == action
        observation, *_, info = env.step(action)
        assert env.view().piles == cs.play(cs.deal_position(view, env.deal), [move]).position.piles


def test_held_cards_of_one_rank_share_an_action():
    position = cs.Position.parse("KH / 3S; held 2C 2D; drawn 9H", rules="hand", piles=2)
    assert [cs.action_of(position, move) for move in ("d", "2C-2", "2D-2")] == [0, 10, 10]
    assert cs.move_of(position, 10) == "2D-2"
