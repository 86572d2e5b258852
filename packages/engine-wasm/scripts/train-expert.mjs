// Writes the expert's weights: `node scripts/train-expert.mjs [standard] [waste] [hand]`. Every run gives the same files.

import { writeFileSync } from "node:fs";
import { compile, learn } from "./learning.mjs";

const REPORTS = 10;
const times = (count, piles) => Array(count).fill(piles);

/** `fate` is the engine's code for what becomes of a card that fits nowhere. */
const COURSES = {
  standard: {
    fate: 0,
    from: 1_000_000_000,
    deals: 16_000_000,
    // The fewer the piles, the fewer deals pass the bound and are played.
    piles: [...times(12, 8), ...times(24, 9), 10, 10, 11],
    lambda: 0.1,
    scoreUpTo: 0,
  },
  waste: {
    fate: 2,
    from: 1_100_000_000,
    deals: 3_000_000,
    piles: [9, 8, 2, 9, 7, 3, 9, 8, 4, 9, 7, 5, 9, 8, 6, 9, 10, 11],
    lambda: 0.5,
    scoreUpTo: 6,
  },
  hand: {
    fate: 3,
    from: 1_200_000_000,
    deals: 800_000,
    piles: [9, 6, 1, 7, 5, 2, 8, 6, 3, 9, 7, 4, 10, 5, 6, 11],
    lambda: 0.5,
    scoreUpTo: 4,
  },
};

function reporter(name, { deals }) {
  let [done, games, wins] = [0, 0, 0];
  return (piles, score) => {
    games += Number(piles === 9);
    wins += Number(piles === 9 && score === 52);
    if (++done % (deals / REPORTS) !== 0) return;
    console.error(
      `${name}: ${done} of ${deals} deals; lately won ${((100 * wins) / games).toFixed(2)}% with nine piles`,
    );
    [games, wins] = [0, 0];
  };
}

function moduleOf({ from, deals }, weights) {
  const lines = Buffer.from(weights)
    .toString("base64")
    .replace(/.{116}/g, "$&\n");
  return `// Learned from deals ${from} to ${from + deals - 1} by engine-wasm's scripts/train-expert.mjs. Do not edit.

export const BASE64: string = \`
${lines}\`;
`;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(COURSES);
const stray = names.find((name) => !Object.hasOwn(COURSES, name));
if (stray !== undefined) {
  console.error(`There is no network "${stray}". Choose from ${Object.keys(COURSES).join(", ")}.`);
  process.exit(2);
}
const learner = await compile(["learner.ts"], 3);
for (const name of names) {
  const weights = learn(learner, COURSES[name], reporter(name, COURSES[name]));
  const file = new URL(`../../engine/src/players/expert/weights/${name}.ts`, import.meta.url);
  writeFileSync(file, moduleOf(COURSES[name], weights));
}
