// A host of engine.wasm that knows only docs/reference/engine-file.md, and nothing of the loader.

import { readFileSync } from "node:fs";
import { RULE_SET_NAMES } from "@corner-suite/engine";
import { deckIndexOf } from "@corner-suite/engine/cards";

export const engineFile = new WebAssembly.Module(readFileSync(new URL("../build/engine.wasm", import.meta.url)));

export function recordOf({ rules, piles, held, drawn, stock }) {
  const cards = [...piles.flat(), ...held, ...(drawn ? [drawn] : []), ...stock].map(deckIndexOf);
  const sizes = Array.from({ length: 16 }, (_, pile) => piles[pile]?.length ?? 0);
  return [...cards, RULE_SET_NAMES.indexOf(rules.name), rules.piles, held.length, drawn ? 1 : 0, ...sizes];
}

export function bytesOf(numbers) {
  return [...new Uint8Array(numbers.buffer)];
}

export function createHost() {
  const { exports } = new WebAssembly.Instance(engineFile);
  const read = (address, length, Kind = Uint8Array) => [...new Kind(exports.memory.buffer, address, length)];
  let request = 0;
  return {
    exports,
    read,
    readRequest: (offset, length) => read(request + offset, length),
    write(...parts) {
      const bytes = parts.flat();
      request = exports.reserve(bytes.length);
      new Uint8Array(exports.memory.buffer).set(bytes, request);
    },
  };
}
