import type { CornerSuite } from "@corner-suite/element";
import { dealLink, gameLink } from "@corner-suite/element/link";
import { pageText } from "./language.ts";

export function setUpSharing(game: CornerSuite, opener: HTMLElement, dialog: HTMLDialogElement): void {
  const [dealField, gameField] = dialog.querySelectorAll("input");
  const status = dialog.querySelector("output") as HTMLOutputElement;
  opener.addEventListener("click", () => {
    if (!game.record) return;
    dealField.value = dealLink(location.href, game.record, game.origin);
    gameField.value = gameLink(location.href, game.record, game.origin);
    status.value = "";
    dialog.showModal();
  });
  for (const field of [dealField, gameField]) {
    field.nextElementSibling?.addEventListener("click", async () => {
      status.value = await copy(field);
    });
  }
}

async function copy(field: HTMLInputElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return pageText("copied");
  } catch {
    field.focus();
    field.select();
    return pageText("selected");
  }
}
