import type { Command } from "commander";

export function addEngineCommand(_program: Command): void {}
