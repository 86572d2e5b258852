import type { CornerSuite } from "@corner-suite/element";
import { dealLink, gameLink } from "@corner-suite/element/link";
import { followDailyResult } from "./daily-result.ts";
import { copy } from "./dom.ts";
import { pageText } from "./language.ts";

/** The second of the `openers` stands in the game's ending, and is shown with a daily result. */
export function setUpSharing(game: CornerSuite, openers: readonly HTMLElement[], dialog: HTMLDialogElement): void {
  const fields = dialog.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>("textarea, input");
  const [resultField, dealField, gameField] = fields;
  const status = dialog.querySelector("output") as HTMLOutputElement;
  followDailyResult(game, (result) => {
    resultField.value = result;
    for (const part of [openers[1], dialog.querySelector("#daily")]) part?.toggleAttribute("hidden", !result);
  });
  const open = (): void => {
    if (!game.record) return;
    dealField.value = dealLink(location.href, game.record, game.origin);
    gameField.value = gameLink(location.href, game.record, game.origin);
    status.value = "";
    dialog.showModal();
  };
  for (const opener of openers) opener.addEventListener("click", open);
  for (const field of fields) {
    field.nextElementSibling?.addEventListener("click", async () => {
      status.value = pageText((await copy(field)) ? "copied" : "selected");
    });
  }
}
