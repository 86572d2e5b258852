import { access, constants, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { InputError } from "@corner-suite/engine";
import type { BenchHost } from "../run.ts";
import { baselineContestant } from "./baseline.ts";
import { solvitaireContestant } from "./solvitaire.ts";

export interface ProgramFlags {
  readonly baseline?: string;
  readonly solvitaire?: string;
  readonly solvitaireTimeout: number;
}

/** The native solvers whose paths are given. */
export async function programsOf({
  baseline,
  solvitaire,
  solvitaireTimeout,
}: ProgramFlags): Promise<BenchHost["programs"]> {
  const programs: NonNullable<BenchHost["programs"]> = {};
  if (baseline !== undefined) {
    const path = await checkProgram("baseline", baseline);
    programs.baseline = (terms) => baselineContestant(path, terms);
  }
  if (solvitaire !== undefined) {
    const path = await checkProgram("solvitaire", solvitaire);
    programs.solvitaire = (terms) => solvitaireContestant(path, terms, solvitaireTimeout);
  }
  return programs;
}

/** The full path of a program that can be run, so that a bare name is never looked up on the PATH. */
async function checkProgram(flag: string, path: string): Promise<string> {
  const refuse = (reason: string): never => {
    throw new InputError("bad-program", `Cannot run ${JSON.stringify(path)} for --${flag}: ${reason}.`);
  };
  const file = await stat(path).catch(() => refuse("there is no such file"));
  if (!file.isFile()) refuse("it is not a file");
  await access(path, constants.X_OK).catch(() => refuse("it is not executable. Give the path of the built program"));
  return resolve(path);
}
