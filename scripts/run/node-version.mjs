import { SetUpError } from "./set-up-error.mjs";

const NEEDS = {
  run: { text: "Corner Suite needs Node 20 or later", isMet: (major) => major >= 20 },
  // Vite, under Vitest, sets this floor.
  test: {
    text: "The tests need Node 20.19, or 22.12 or later",
    isMet: (major, minor) => (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22,
  },
};

export function needNode(purpose, version = process.versions.node) {
  const { text, isMet } = NEEDS[purpose];
  if (!isMet(...version.split(".").map(Number))) throw new SetUpError(`${text}, and this is Node ${version}.`);
}
