import { referenceEngine } from "@corner-suite/engine";
import { answerRequest } from "@corner-suite/protocol/answer";
import { Breakdown, ProtocolClient } from "@corner-suite/protocol/client";
import { helloOf, helloProblem } from "@corner-suite/protocol/hello";
import fc from "fast-check";
import { expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { JSON_PIECES, withOddField } from "../../protocol/test/odd-lines.ts";
import { Examiner } from "./examiner.ts";
import { faultOf } from "./judge.ts";
import { settingsOf } from "./options.ts";
import { reportOf } from "./report.ts";
import { formatReport } from "./reports/format.ts";
import { loadVectors, OPTIONAL_FILES, VECTOR_FILES } from "./vectors.ts";

const shipped = loadVectors([...VECTOR_FILES, ...OPTIONAL_FILES]);
const VECTORS = [
  { name: "hello", cites: [], request: { op: "hello" }, expect: {} },
  ...["deal", "perft", "choose", "turn"].map((op) => shipped.find(({ request }) => request.op === op)),
  ...["legal", "illegal"].map((field) => shipped.find((vector) => vector.expect[field]?.toString())),
  shipped.find(({ name }) => name.startsWith("a pile move makes room")),
  shipped.find(({ request }) => request.op === "batch" && request.player === "random"),
];
const DEEP = [2400, 200_000].map((depth) => "[".repeat(depth) + "]".repeat(depth));
const LONG = [JSON.stringify(pump(["", " x", ""])), `[${pump(["", '"d",', '"d"'])}]`, `{"${pump(["", "x", ""])}":1}`];

const client = new ProtocolClient({ command: [] }, { timeoutSeconds: 1, noun: "engine" });
const examiner = new Examiner({}, "odd", settingsOf({}));

/** Takes a line the whole way: read, judged, and written into every form of report. */
function outcomeOfLine(vector, line) {
  let outcome = "breakdown";
  outcomeOf(() => {
    try {
      const answer = client.parseAnswer(line, 1);
      const check = examiner.checkOf("odd", { vector, answer, fault: faultOf(vector, answer) });
      const texts = ["text", "json", "junit"].map((format) => formatReport(reportOf([check]), format));
      expect(JSON.stringify([texts, helloOf(answer), helloProblem(answer)]).length).toBeLessThan(50_000);
      outcome = check.outcome;
    } catch (error) {
      if (!(error instanceof Breakdown)) throw error;
      expect(error.message.length).toBeLessThan(500);
    }
  });
  return outcome;
}

it.each(VECTORS)(
  "any line in answer to $request.op is judged, or is a breakdown, in step with its length",
  (vector) => {
    const { request } = vector;
    const right = { id: 1, ...(request.op === "turn" ? { moves: ["d"] } : answerRequest(referenceEngine, request)) };
    const samples = [right, { ...right, error: "no" }, { ...right, illegal: 0 }];
    const lines = [
      ...fc.sample(damagedTexts([JSON.stringify(right)], JSON_PIECES), { seed: 1, numRuns: 40 }),
      ...fc.sample(withOddField(samples), { seed: 1, numRuns: 80 }),
      ...fc.sample(withOddField([right], [...DEEP, ...LONG]), { seed: 1, numRuns: 6 }),
      ...fc.sample(pumps(JSON_PIECES), { seed: 1, numRuns: 1 }).map((parts) => pump(parts)),
    ];
    expect(new Set(lines.map((line) => outcomeOfLine(vector, line)))).toEqual(
      new Set(["passed", "failed", "breakdown"]),
    );
  },
);
