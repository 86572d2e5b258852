import type { Command } from "commander";

export function addDealCommand(_program: Command): void {}
