import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a shell script as a program, and gives its path. */
export function writeProgram(folder, name, script) {
  const path = join(folder, name);
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

/** A baseline that claims these deals, and a millisecond a deal. */
export function baselineScript(winnable) {
  return `
for deal in ${winnable.join(" ")}; do
  if [ $deal -ge $1 ] && [ $deal -lt $(($1 + $2)) ]; then echo $deal; fi
done
echo "{\\"piles\\":$3,\\"seconds\\":$2e-3}" >&2`;
}

/**
 * A stand-in that takes Solvitaire's arguments and prints its form of answer, after 99 ms by its own account.
 * It knows a deal by how its reserve ends, and calls any other unsolvable. It keeps its last files in `keep`.
 */
export function solvitaireScript(verdicts, keep) {
  const cases = Object.entries(verdicts).map(([end, verdict]) => `*'${end}]}') verdict=${verdict};;`);
  return `
[ "$1 $3 $5" = "--custom-rules --timeout --classify" ] || exit 1
cp "$2" '${keep}/rules.json'; cp "$6" '${keep}/deal.json'; echo "$4" > '${keep}/timeout'
case $(cat "$6") in ${cases.join(" ")} *) verdict=unsolvable;; esac
echo "[info] Attempting to solve $6..." >&2
echo ", $verdict, 99, 10, 10, 0, 0, 0, 10, 53, 4, 4, $verdict"`;
}
