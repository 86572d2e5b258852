import { gate } from "../src/state/actions.ts";
import { dealAsAsked } from "../src/state/dealing.ts";
import { playMove } from "../src/state/session.ts";
import { statisticsOf } from "../src/state/statistics.ts";
import { Store } from "../src/state/store.ts";
import { answer } from "../src/thinking/answers.ts";
import { thinkInPage } from "../src/thinking/in-page.ts";

/** A store with a game on its table, and no page: `events` and `spoken` collect what it sends. */
export function storeWith(options = {}, attributes = {}, store = new Store()) {
  const [events, spoken] = [[], []];
  store.listen((output) => {
    events.push(...output.events.map(({ type, detail }) => ({ type, ...detail })));
    spoken.push(...output.spoken.map((text) => text(store.state.words)));
  });
  store.apply((state) => dealAsAsked({ ...state, attributes, isStale: false }, { deal: 6, ...options }, true));
  return {
    store,
    events,
    spoken,
    act: (change, ...rest) => store.apply(gate((state) => change(state, ...rest))),
    play: (moves) => {
      for (const move of moves.split?.(" ") ?? moves) store.apply((state) => playMove(state, move, "api"));
    },
    moves: () => store.state.game.play.record.moves.join(" "),
    recent: () => store.state.recent.map(({ record }) => `${record.deal}: ${record.moves.join(" ")}`),
    tally: (piles = 9, grade = null) => statisticsOf(store.state.profile, "standard", piles, grade),
    endings: () => events.filter(({ type }) => type === "game-end"),
    note: () => store.state.note?.text(store.state.words),
    /** Answers the question that is waiting. */
    async think() {
      const { question } = store.state;
      const reply = await thinkInPage(question, () => true);
      store.apply((state) => answer(state, question, reply));
    },
  };
}
