import { judgedTurns } from "@corner-suite/analysis/story";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { expect, it } from "vitest";
import { storeWith } from "../../test/state.ts";
import { step } from "../state/actions.ts";
import { closePanel } from "../state/controls.ts";
import { newGame, resume } from "../state/dealing.ts";
import { askHint, askReview } from "../state/help.ts";
import { answer } from "../thinking/answers.ts";
import { runJob } from "../thinking/jobs.ts";
import { keepReview } from "./review-keeper.ts";
import { playOn, shownTurn, turnToPlayOn } from "./turns.ts";

const engine = await createWasmEngine();
const MIND = { engine, name: "wasm", budget: 100_000, layouts: 500, precision: 0.2 };

/** A game that is lost by putting each card on the first pile that takes it, or else by following the hints. */
async function lostGame(options, attributes, isCareful = false) {
  const game = storeWith(options, attributes);
  const { store, act, play } = game;
  keepReview(store);
  const think = async () => {
    const { question } = store.state;
    const take = async (reply) => reply && store.apply((state) => answer(state, question, reply));
    await take(await runJob(question, MIND, take));
    return store.state.panel?.review;
  };
  while (store.state.game.status === "playing") {
    if (isCareful) act(askHint);
    if (isCareful) await think();
    play(store.state.line?.moves ?? [store.state.game.snapshot.legal[0]]);
  }
  return { ...game, think };
}

function bestOf({ game }) {
  const { verdict, best } = engine.solve(game.position, { prove: true });
  return verdict === "winnable" ? 52 : best.score;
}

it("a review is news once, and stops with its dialog or its game", async () => {
  const { store, act, events, think } = await lostGame();
  act(askReview);
  expect([(await think()).isFinal, events.filter(({ kind }) => kind === "review").length]).toEqual([true, 1]);
  act(closePanel);
  act(askReview);
  act(closePanel);
  expect(store.state.question).toBeNull();
  act(askReview);
  act(newGame);
  expect(store.state.panel).toBeNull();
});

it("looking at a review, of this game or of an old one, changes nothing", async () => {
  const { store, act, think } = await lostGame();
  const old = store.state.game.play;
  const kept = ({ game, recent, profile, wayBack }) => ({ record: game.play.record, recent, profile, wayBack });
  for (const open of [askReview, (state) => ({ ...state, panel: { name: "review", play: old } })]) {
    const before = kept(store.state);
    act(open);
    expect((await think()).status).toBe("lost");
    act(closePanel);
    expect(kept(store.state)).toEqual(before);
    act(newGame);
  }
});

it.each([
  [{ deal: 6 }, 52],
  [{ deal: 6024498 }, 52],
  [{ deal: 11 }, 27],
  [{ deal: 11, goal: 20 }, 20],
  [{ deal: 3, start: "KH QS JD / 7C 6D / 5S / 9S", piles: 7 }, null],
])("in %j, the main button of every draw leads to a table that can reach %s", async (options, aim) => {
  const { store, act, moves, think } = await lostGame(options);
  const [lost, { play }] = [moves(), store.state.game];
  act(askReview);
  const review = await think();
  const best = aim ?? review.bestScore;
  expect(turnToPlayOn(review, shownTurn(store.state, review)).draw).toBe(review.lastChance.draw);
  for (const shown of judgedTurns(review)) {
    const there = playOn(store.state, play, review, turnToPlayOn(review, shown));
    expect([there.game.status, bestOf(there) >= best]).toEqual(["playing", true]);
  }
  act(playOn, play, review, turnToPlayOn(review, judgedTurns(review).at(-1)));
  while (store.state.line) act(step);
  expect(bestOf(store.state)).toBeGreaterThanOrEqual(best);
  act(resume, store.state.wayBack ?? store.state.recent[1].id);
  expect([moves(), store.state.recent.length]).toEqual([lost, 2]);
});

it("there is no such table where the best score was reached", async () => {
  const { act, think } = await lostGame({ deal: 1007 }, {}, true);
  act(askReview);
  const review = await think();
  expect([review.score, review.bestScore]).toEqual([18, 18]);
  expect(judgedTurns(review).filter((turn) => turnToPlayOn(review, turn))).toEqual([]);
});

it("where hints are counted, playing on gives none away", async () => {
  const { store, act, think } = await lostGame({}, { maxHints: 0 });
  act(askReview);
  const review = await think();
  act(playOn, store.state.game.play, review, shownTurn(store.state, review));
  expect([store.state.game.status, store.state.line]).toEqual(["playing", null]);
});
