import type { Command } from "commander";

export function addSolveCommand(_program: Command): void {}
