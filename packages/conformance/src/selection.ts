import { InputError, RULE_SET_NAMES } from "@corner-suite/engine";
import { OPS, type Op } from "@corner-suite/protocol";
import type { Settings } from "./options.ts";
import { withOwnNames } from "./own-vectors.ts";
import { type CheckedVector, gameOf, loadVectors, OPTIONAL_FILES, VECTOR_FILES } from "./vectors.ts";

/** The vectors of a run. */
export interface Selection {
  readonly suite: readonly CheckedVector[];
  readonly own: readonly CheckedVector[];
  /** Of every vector, selected or not. */
  readonly names: readonly string[];
}

export function selectVectors(settings: Settings): Selection {
  const shipped = loadVectors([...VECTOR_FILES, ...OPTIONAL_FILES]);
  const given = withOwnNames(
    settings.vectors,
    shipped.map(({ name }) => name),
  );
  const [suite, own] = [settings.suite ? shipped : [], given].map((all) =>
    all.filter((vector) => isSelected(vector, settings)),
  );
  if (suite.length + own.length > 0 || (!settings.suite && settings.fuzz > 0)) {
    return { suite, own, names: [...shipped, ...given].map(({ name }) => name) };
  }
  if (settings.suite || given.length > 0)
    throw new InputError("bad-filter", "No vector passes all of these filters. Drop one.");
  throw new InputError("bad-filter", "Without the suite there is nothing to run. Give vectors, or games to fuzz.");
}

function isSelected(vector: CheckedVector, { cites, rules, piles, ops }: Settings): boolean {
  if (!ops.includes(vector.request.op as Op) || (cites && !vector.cites.some((id) => cites.includes(id)))) return false;
  const game = gameOf(vector.request);
  return !game || (rules.includes(game.rules) && (piles ?? game.piles) === game.piles);
}

export function isWholeSuite({ suite, cites, rules, piles, ops }: Settings): boolean {
  return suite && !cites && !piles && rules.length === RULE_SET_NAMES.length && ops.length === OPS.length;
}
