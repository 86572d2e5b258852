// A player's command that draws when it can, but for the habit named by its first argument.
import { createInterface } from "node:readline";

const habit = process.argv[2];
const plain = ({ legal }) => (legal.includes("d") ? ["d"] : legal.slice(0, 1));

const HABITS = {
  plain,
  "draws-always": () => ["d"],
  "draws-twice": (request) => (request.legal.includes("d") ? ["d", "d"] : plain(request)),
  "stands-still": () => [],
  "gives-a-string": ({ legal }) => legal[0],
  circles: ({ legal, view }) => {
    const lone = view.piles.findIndex((pile) => pile.length === 1);
    const away = legal.find(
      (move) => move.startsWith(view.piles[lone]?.[0]) && view.piles[move.slice(3) - 1].length === 0,
    );
    return away
      ? Array.from({ length: 1000 }, () => [away, `${away.slice(0, 2)}-${lone + 1}`]).flat()
      : plain({ legal });
  },
};

function answerTo(request) {
  if (request.op !== "hello") return { moves: HABITS[habit](request) };
  return { protocol: 1, name: habit, rules: ["standard", "strict-hand"], ops: ["turn"] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answerTo(request) }));
}
