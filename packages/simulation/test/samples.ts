// What earlier releases left of runs that were stopped. Each made its own, and they never change.
import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { sweep } from "./one-thread.ts";

export const text = (path) => readFileSync(path, "utf8");

/** A folder's files, less the notes that reserve rows. */
export function filesIn(folder) {
  const names = readdirSync(folder).filter((name) => !name.endsWith(".unfinished"));
  return Object.fromEntries(names.map((name) => [name, text(join(folder, name))]));
}

/** Gives a function that names the files of a fresh copy. */
export function copyOfRelease(release, root) {
  const folder = mkdtempSync(join(root, "release-"));
  cpSync(new URL(`fixtures/release-${release}`, import.meta.url), folder, { recursive: true });
  return (name = "") => join(folder, name);
}

/** Holds results and rows to those of an unbroken run, in all that does not depend on the solver's revision. */
export async function expectUnbroken(results, run, out) {
  const unbroken = await sweep({ ...run, out: `${out}.unbroken` });
  const facts = ({ deals, won, lost, unknown, lostBy, interval, comparisons, partial, outdated, details }) => [
    [deals, won, lost, unknown, lostBy, interval, comparisons, partial, outdated],
    [details.convergence, details.pilesNeeded, details.scores, details.losingDraws],
  ];
  expect(results.map(facts)).toEqual(unbroken.map(facts));
  const withoutStates = (path) => text(path).replace(/^(\d+,\w+,\d*,)\d+/gm, "$1");
  expect(withoutStates(out)).toBe(withoutStates(`${out}.unbroken`));
  return unbroken;
}
