import type {
  Basis,
  BenchReport,
  Comparison,
  ContestantSpeed,
  Scaling,
  Speed,
  Tail,
} from "@corner-suite/benchmarks/report";
import { margin, rough, time, times, undecidedInWords, workInWords } from "@corner-suite/benchmarks/wording";
import { isFairPlay } from "@corner-suite/benchmarks/workloads";
import { ENGINE_NAMES } from "@corner-suite/engine-wasm/engine-names";
import { tableLines, tableOf } from "@corner-suite/report/tables";
import { count, duration, plural } from "@corner-suite/report/wording";

type Recipes<Row> = Parameters<typeof tableOf<Row>>[1];

/** A row of a group has the group's basis only if it is the first. */
interface Grouped {
  readonly basis?: Basis | undefined;
}

const SHORT_BATCH_SECONDS = 0.02;

const BASIS: Recipes<Grouped> = [
  ["Workload", "left", ({ basis }) => basis?.workload],
  ["Rules", "left", ({ basis }) => (basis?.workload === "deal" ? undefined : basis?.rules)],
  ["Piles", "right", ({ basis }) => (basis?.workload === "deal" ? undefined : basis?.piles.toString())],
  ["Deals", "right", ({ basis }) => basis && count(basis.deals)],
];

const SPEED: Recipes<Speed & Partial<Pick<ContestantSpeed, "ratio" | "ratioMargin" | "decided">>> = [
  ["Deals/s", "right", (row) => (row.decided === 0 ? "-" : rough(row.dealsPerSecond))],
  ["Margin", "right", (row) => (row.decided === 0 ? "-" : margin(row.margin))],
  ["Passes", "right", (row) => count(row.passes)],
  ["Ratio", "right", (row) => (row.ratio && row.ratioMargin ? times(row.ratio) : undefined)],
  ["Margin", "right", (row) => (row.ratioMargin ? margin(row.ratioMargin) : undefined)],
];

/** A report without a disagreement, for a terminal. */
export function reportAsText(report: BenchReport): string {
  const { version, environment, settings, comparisons, tails, scalings, outputs, guests } = report;
  const machine = [environment.runtime, environment.processor, plural(environment.cores, "core")].filter(Boolean);
  const notes = comparisons.flatMap((comparison) => {
    const undecided = undecidedInWords(comparison);
    return undecided ? [`${workInWords(comparison)}: ${undecided}`] : [];
  });
  const hasOwnPlayers = comparisons.some(
    ({ workload, speeds }) =>
      isFairPlay(workload) && speeds.some(({ name }) => !ENGINE_NAMES.some((own) => own === name)),
  );
  return [
    `corner-suite ${version} on ${machine.join(", ")}`,
    `Speed on one core, from deal ${count(Number(settings.from))}.${report.agree ? " No two answers differed." : ""}`,
    comparisonTable(comparisons, hasOwnPlayers),
    ...notes,
    ...(hasOwnPlayers
      ? ["The players of another build or engine may move as they like, so their scores are not compared."]
      : []),
    ...(guests.length > 0 ? guestSections(report) : []),
    ...(tails.length > 0 ? ["Time to solve one deal, with its winning moves:", tailTable(tails)] : []),
    ...(scalings.length > 0 ? ["Scaling by workers:", scalingTable(scalings)] : []),
    ...(outputs.length > 0
      ? ["A simulation with each output, as a ratio to one with none:", outputTable(outputs)]
      : []),
    `Margins are 95% intervals of the timing, for these very deals. The run took ${duration(report.seconds)}.`,
  ].join("\n\n");
}

function comparisonTable(comparisons: readonly Comparison[], showsWins: boolean): string {
  const rows = comparisons.flatMap((basis) => grouped(basis, basis.speeds));
  return tableLines(
    tableOf(rows, [
      ...BASIS,
      ["Engine", "left", ({ name }) => name],
      ...SPEED,
      ["Decided", "right", ({ decided, unknown }) => (unknown > 0 ? count(decided) : undefined)],
      ["Won", "right", ({ won }) => (showsWins && won !== null ? count(won) : undefined)],
      ["Asked by", "left", ({ via }) => via ?? undefined],
    ]),
  );
}

function guestSections(report: BenchReport): string[] {
  const { guests, comparisons } = report;
  return [
    ...pipeNotes(comparisons),
    ...guests
      .filter(({ notes }) => notes.length > 0)
      .map(({ name, notes }) => [`${name} was left out of some:`, ...notes].join("\n").replaceAll("\n", "\n  ")),
    ...(guests.some(({ conformance }) => conformance)
      ? ["Conformance, and deals a second:", standingsTable(report)]
      : []),
  ];
}

function pipeNotes(comparisons: readonly Comparison[]): string[] {
  const byRequests = comparisons.some(({ speeds }) => speeds.some(({ via }) => via === "requests"));
  const hasShortBatches = comparisons.some(({ from, deals, speeds }) =>
    speeds.some(
      ({ via, dealsPerSecond }) =>
        via === "batch" && (from === null ? 1 : deals) / dealsPerSecond < SHORT_BATCH_SECONDS,
    ),
  );
  return [
    ...(byRequests ? ["A figure by requests, one for each deal, includes the pipe and its JSON."] : []),
    ...(hasShortBatches
      ? [
          `Some batches took under ${time(SHORT_BATCH_SECONDS)}, so the pipe counts in them. Raise --deals, and give --no-reference.`,
        ]
      : []),
  ];
}

/** A column for each engine, since there are fewer of them than of workloads. */
function standingsTable({ engines, guests, comparisons }: BenchReport): string {
  const counts = ["passed", "failed", "skipped", "unknown"] as const;
  const columns = engines.map((name) => {
    const guest = guests.find((other) => other.name === name);
    const conformance = guest?.conformance;
    const rows = comparisons.map(({ speeds }) => speeds.find((row) => row.name === name));
    const cells = [
      guest ? (conformance?.ok ? "PASS" : "FAIL") : "not run",
      ...counts.map((outcome) => (conformance ? count(conformance[outcome]) : "")),
      ...rows.map((row, index) => (row?.decided ? rateInWords(row, comparisons[index]) : "-")),
    ];
    return { title: name, align: "right", cells } as const;
  });
  const labels = ["Conformance", ...counts.map((outcome) => `  ${outcome}`), ...comparisons.map(workInWords)];
  return tableLines([{ title: "", align: "left", cells: labels }, ...columns]);
}

/** Giving up is quick, so such a rate does not stand alone. */
function rateInWords({ dealsPerSecond, decided, unknown, won }: ContestantSpeed, { workload }: Basis): string {
  const figure = isFairPlay(workload) ? `(${count(won ?? 0)} won) ` : unknown > 0 ? `(${count(decided)} decided) ` : "";
  return `${figure}${rough(dealsPerSecond)}`;
}

function tailTable(tails: readonly Tail[]): string {
  const rows = tails.map((tail) => ({ ...tail, basis: tail }));
  return tableLines(
    tableOf(rows, [
      ...BASIS,
      ["Engine", "left", ({ engine }) => engine],
      ["Median", "right", ({ median }) => time(median)],
      ["99%", "right", ({ p99 }) => time(p99)],
      ["Worst", "right", ({ worst }) => time(worst)],
      ["Worst deal", "right", ({ slowest }) => slowest[0].deal],
      ["Unknown", "right", ({ unknown }) => (unknown > 0 ? count(unknown) : undefined)],
    ]),
  );
}

function scalingTable(scalings: readonly Scaling[]): string {
  const rows = scalings.flatMap((basis) => grouped(basis, basis.speeds));
  return tableLines(
    tableOf(rows, [
      ...BASIS,
      ["Engine", "left", ({ basis }) => basis?.engine],
      ["Workers", "right", ({ workers }) => count(workers)],
      ...SPEED,
    ]),
  );
}

function outputTable(outputs: readonly Comparison[]): string {
  const rows = outputs.flatMap((basis) => grouped(basis, basis.speeds));
  return tableLines(tableOf(rows, [...BASIS, ["Output", "left", ({ name }) => name], ...SPEED]));
}

function grouped<Group extends Basis, Row>(basis: Group, rows: readonly Row[]): (Row & { basis: Group | undefined })[] {
  return rows.map((row, index) => ({ ...row, basis: index === 0 ? basis : undefined }));
}
