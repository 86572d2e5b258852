import corner_suite as cs
import gymnasium
import numpy as np
import pytest
from playing import ID, RULE_SETS, legal_actions

GAMES = 64


def follow(envs, player):
    """The score at which the game that is on ends, in each row. A circle would be cut off."""
    scores, playing = np.zeros(GAMES, int), envs.action_masks().any(axis=1)
    while playing.any():
        _, _, over, cut, info = envs.step(envs.player_actions(player))
        assert not (playing & (cut | info["refused"])).any()
        scores[playing] = info["score"][playing]
        playing &= ~over
    return scores


@pytest.mark.parametrize("player", ["random", "greedy", "expert"])
@pytest.mark.parametrize(
    "settings", [*({"rules": rules, "piles": 7} for rules in RULE_SETS), {"position": "KH QS / 7C; drawn 6H"}]
)
def test_following_it_plays_the_players_game(player, settings):
    envs = gymnasium.make_vec(ID, GAMES, **settings)
    envs.reset(seed=1)
    envs.step(envs.player_actions(player))
    envs.reset(options={"deal": np.arange(GAMES)})
    assert follow(envs, player).tolist() == cs.run_batch(0, GAMES, player=player, **settings).scores.tolist()


def test_it_gives_the_very_moves_whatever_else_is_asked_or_refused():
    env, moves = gymnasium.make(ID).unwrapped, []
    env.reset(options={"deal": 6})
    while turn := cs.choose(6, moves):
        for move in turn:
            env.player_action("greedy")
            assert env.player_action() == cs.action_of(env.view(), move)
            assert env.step(env.action_masks().argmin())[4]["refused"]
            env.step(env.player_action())
        moves += turn
    assert len(moves) > 104
    assert env.player_action() == 0


@pytest.mark.parametrize("player", ["greedy", "expert"])
@pytest.mark.parametrize("rules", ["standard", "hand"])
def test_where_the_learner_has_strayed_it_plays_as_from_that_table(player, rules):
    envs, generator = gymnasium.make_vec(ID, GAMES, rules=rules), np.random.default_rng(1)
    envs.reset(seed=1)
    for _ in range(40):
        labels, masks = envs.player_actions(player), envs.action_masks()
        assert (masks[np.arange(GAMES), labels] == masks.any(axis=1)).all()
        actions = np.where(generator.random(GAMES) < 0.7, labels, legal_actions(masks, generator))
        envs.step(actions)
    strayed = ((actions != labels) & envs.action_masks().any(axis=1)).nonzero()[0]
    expected = [cs.run_batch(envs.deals[row], 1, position=envs.view(row), player=player).scores[0] for row in strayed]
    assert len(strayed) > 3
    assert follow(envs, player)[strayed].tolist() == expected
