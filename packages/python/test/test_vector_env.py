import copy
import pickle
import re

import corner_suite as cs
import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from playing import ID, legal_actions


def plain(value):
    """Arrays as lists with their kinds, since `final_obs` is an array of arrays."""
    if isinstance(value, np.ndarray):
        return value.dtype.kind, [plain(row) for row in value] if value.dtype == object else value.tolist()
    if isinstance(value, dict):
        return {name: plain(entry) for name, entry in value.items()}
    return [plain(entry) for entry in value] if isinstance(value, tuple) else value


def fast_and_synchronous(count, mode=AutoresetMode.NEXT_STEP, **settings):
    fast = gymnasium.make_vec(ID, count, autoreset_mode=mode, **settings)
    return fast, gymnasium.make_vec(ID, count, "sync", {"autoreset_mode": mode}, **settings)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("count", "rounds", "position"), [(3, 60, None), (64, 14, "KH QS")])
def test_it_does_what_the_synchronous_form_does(mode, count, rounds, position):
    settings = {"rules": "strict", "piles": 3, "max_episode_steps": 9, "render_mode": "ansi", "position": position}
    forms = fast, _ = fast_and_synchronous(count, mode, **settings)

    def both(call):
        ours, theirs = map(call, forms)
        assert plain(ours) == plain(theirs)
        return ours

    assert both(lambda envs: envs.metadata)["autoreset_mode"] is mode
    both(lambda envs: envs.reset(seed=[7 * row for row in range(count)]))
    generator, ends = np.random.default_rng(1), set()
    for round_ in range(rounds):
        actions = legal_actions(fast.action_masks() | (generator.random((count, 1)) < 0.1), generator)
        _, _, over, cut, _ = both(lambda envs, actions=actions: envs.step(actions))
        ends |= set(zip(over, cut, strict=True))
        mask = (over | cut) & (mode is AutoresetMode.DISABLED) | (np.arange(count) * 10 + 5 == round_)
        seeds = [None if row % 2 else round_ for row in range(count)]
        if mask.any():
            both(lambda envs, mask=mask, seeds=seeds: envs.reset(seed=seeds, options={"reset_mask": mask}))
    both(lambda envs: envs.render())
    both(lambda envs: envs.reset(options={"deal": 6}))
    assert set(fast.deals) == {6}
    assert ends >= {(True, False), (False, True)}


def test_a_position_that_is_over_ends_at_each_first_step_and_not_at_the_reset():
    for envs in fast_and_synchronous(1, piles=2, position="KH / KS; drawn 5H"):
        envs.reset()
        assert [plain(envs.step([0])[1:3]) for _ in range(4)] == 2 * [
            [("f", [2]), ("b", [True])],
            [("f", [0]), ("b", [False])],
        ]


@pytest.mark.parametrize(("limit", "is_cut"), [(None, True), (-1, False), (2**63 - 1, False)])
def test_none_is_the_default_limit_and_minus_one_is_no_limit(limit, is_cut):
    envs = gymnasium.make_vec(ID, 1, max_episode_steps=limit, render_mode=None)
    envs.reset()
    envs._steps = 9_998
    assert [envs.step([1])[3][0] for _ in range(2)] == [False, is_cut]


def test_a_library_may_ask_it_for_pictures():
    with pytest.warns(UserWarning, match="rgb_array"):
        assert gymnasium.make_vec(ID, 2, render_mode="rgb_array").render() == (None, None)


def test_a_copy_of_many_games_plays_on_by_itself():
    envs = gymnasium.make_vec(ID, 100)
    envs.reset(seed=1)
    for _ in range(30):
        envs.step(envs.player_actions())
    copies = [envs, copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    first, *others = ([plain(each.step(each.player_actions())) for _ in range(20)] for each in copies)
    assert others == [first, first]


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
        (lambda envs: envs.step([0, -1]), "not -1 (row 1)"),
        (lambda envs: envs.step([0, 0.5]), "not 0.5 (row 1)"),
        (lambda envs: envs.step([0, [1, 2]]), "not [1, 2] (row 1)"),
        (lambda envs: envs.reset(seed=[1, -2]), "not -2 (row 1)"),
        (lambda envs: envs.reset(seed=[1]), "one seed for each game"),
        (lambda envs: envs.reset(options={"reset_mask": [True, 1]}), "not 1 (row 1)"),
        (lambda envs: envs.reset(options={"reset_mask": [True]}), "the shape (2,)"),
        (lambda envs: envs.player_actions("solver"), "not a fair player"),
        (lambda _: cs.CornerSuiteVectorEnv(2).reset(options={"reset_mask": [True, False]}), "Call reset first"),
        (lambda _: cs.CornerSuiteVectorEnv(2, autoreset_mode="never"), "Choose from NextStep"),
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


def test_without_autoreset_a_game_that_has_ended_has_to_be_reset():
    envs = gymnasium.make_vec(ID, 2, autoreset_mode="Disabled", max_episode_steps=1)
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(cs.InputError, match="row 1 has ended"):
        envs.step([0, 0])
