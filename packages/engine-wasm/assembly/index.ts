// The engine as a file. docs/reference/engine-file.md is its contract, and whatever is exported here is promised for ever.

export { batch } from "./calls/batch";
export { choose, deal, deals, perft, play, prove, solve } from "./calls/game";
export { reserve, version } from "./calls/request";
export { resume, save, step } from "./calls/step";
export { turns } from "./calls/turns";
