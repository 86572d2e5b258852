import type { Command } from "commander";

export function addConformCommand(_program: Command): void {}
