import { InputError } from "@corner-suite/engine/errors";
import { html, type TemplateResult } from "lit";
import type { Scene } from "../views/scene.ts";
import { showError } from "./attempt.ts";

/** Twice what a browser stores. */
const LARGEST_FILE = 10_000_000;

/** A button that has the player choose a file, and hands on its text. */
export function fileButton(scene: Scene, label: string, take: (text: string) => void): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // The same file may be mended and chosen again.
    input.value = "";
    if (file) textOf(file).then(take, (error) => showError(scene, error));
  };
  return html`<label part="button" class="button">${label}<input class="spoken" type="file" @change=${chosen}></label>`;
}

/** Windows PowerShell saves a command's output as UTF-16. */
async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new InputError("bad-record", "This is not a saved game: it is larger than 10 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
