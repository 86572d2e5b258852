// What `corner-suite simulate` needs beyond the public functions.
export { resultsAsCsv } from "./reporting/csv.ts";
export { resultsAsText } from "./reporting/text.ts";
export { runSimulation } from "./running/run.ts";
export { codeOf } from "./storage/files.ts";
