import copy
import pickle
import re

import corner_suite as cs
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

ID = "corner_suite:CornerSuite-v0"


def action_of(move, view):
    if move == "d":
        return 0
    card, target = move.split("-")
    sources = [view.drawn, *(pile[-1] if pile else None for pile in view.piles)]
    source = sources.index(card) if card in sources else len(view.piles) + "_A23456789TJQK".index(card[0])
    return len(view.piles) * source + int(target)


def legal_actions(masks, generator):
    return np.argmax(generator.random(masks.shape) * masks, axis=1)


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
    steps = [env.step(action_of(move, env.unwrapped.view())) for move in cs.solve(6, rules=rules).moves]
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


def test_each_game_of_the_vector_goes_as_a_single_game_does():
    envs = gymnasium.make_vec(ID, num_envs=3, rules="strict", piles=3, max_episode_steps=9)
    singles = [gymnasium.make(ID, rules="strict", piles=3, max_episode_steps=9) for _ in range(3)]
    _, info = envs.reset(seed=5)
    for single, deal in zip(singles, envs.deals, strict=True):
        single.reset(options={"deal": deal})
    generator, ended, ends = np.random.default_rng(1), np.zeros(3, bool), set()
    for _ in range(100):
        actions = legal_actions(info["action_mask"], generator)
        observations, rewards, over, cut, info = envs.step(actions)
        for index, single in enumerate(singles):
            if ended[index]:
                expected = (single.reset(options={"deal": envs.deals[index]})[0], 0, False, False)
            else:
                expected = single.step(actions[index])[:4]
            np.testing.assert_equal((observations[index], rewards[index], over[index], cut[index]), expected)
        ended = over | cut
        ends |= set(zip(over, cut, strict=True))
    assert ends >= {(True, False), (False, True)}


def test_a_seed_repeats_the_games_that_follow_too():
    def deals_after_play(seed):
        envs, generator = RecordEpisodeStatistics(gymnasium.make_vec(ID, 8, piles=2)), np.random.default_rng(0)
        _, info = envs.reset(seed=seed)
        for _ in range(30):
            *_, info = envs.step(legal_actions(info["action_mask"], generator))
        assert envs.episode_count > 8
        return set(envs.unwrapped.deals)

    assert deals_after_play(1) == deals_after_play(1)
    assert len(deals_after_play(1) | deals_after_play(2)) == 16


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda envs: envs.step([0, 91]), "Each action is an integer from 0 to 90, not 91"),
        (lambda envs: envs.step([0, -1]), "not -1"),
        (lambda envs: envs.step([0.5, 0]), "not 0.5"),
        (lambda envs: envs.step(0), "one action for each game"),
        (lambda envs: envs.reset(options={"deal": [1, 2**70]}), "Each deal number"),
        (lambda envs: envs.reset(options={"deals": [1, 2]}), "'deals' is not an option"),
        (lambda envs: envs.view(2), "from 0 to 1"),
        (lambda _: cs.CornerSuiteEnv().step(0), "Call reset first"),
        (lambda _: cs.CornerSuiteEnv(reward="score"), "Choose from cards, win"),
        (lambda _: cs.CornerSuiteVectorEnv(0), "The number of games"),
    ],
)
def test_bad_input_is_refused_and_the_games_stay(call, cause):
    envs = gymnasium.make_vec(ID, 2)
    envs.reset(options={"deal": [1, 0]})
    with pytest.raises(cs.InputError, match=re.escape(cause)):
        call(envs)
    envs.step([0, 0])
    assert [envs.view(index).drawn for index in (0, 1)] == ["8D", "QD"]
