import { parseWhole } from "@corner-suite/engine/checks";
import type { Command } from "commander";
import { printLine, printMessage } from "../output.ts";
import { examples } from "../usage.ts";

const USUAL_PORT = 5252;

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .summary("serve the game to your browser")
    .description("Serve the game and the benchmark page to this machine only, and print the address.")
    .option("--port <n>", `port to listen on, or 0 for any free one (default: ${USUAL_PORT}, if it is free)`, parsePort)
    .addHelpText("after", examples(["play", "then open the address"], ["play --port 8080", "on a port of your choice"]))
    .action(play);
}

function parsePort(value: string): number {
  return parseWhole(value, { code: "bad-port", subject: "A port", min: 0, max: 65_535 });
}

async function play({ port }: { readonly port?: number }): Promise<void> {
  const { serveSite } = await import("../play/serve-site.ts");
  // A browser keeps its games by address, so the usual port is worth trying before any other.
  const address = await (port === undefined ? serveSite(USUAL_PORT).catch(() => serveSite(0)) : serveSite(port));
  await printLine(address);
  printMessage("Open that address to play. Ctrl+C stops the server.");
}
