import type { LitElement } from "lit";
import { closePanel } from "../state/controls.ts";
import type { Store } from "../state/store.ts";

/** Opens and closes the dialog as the state says, and keeps its error in view. */
export function keepDialog(host: LitElement, store: Store): void {
  const find = (): HTMLDialogElement | null => host.renderRoot.querySelector("dialog");
  // Closing the dialog before it is removed hands the focus back to whatever opened it.
  const close = (): void => find()?.close();
  store.watch((state) => state.panel?.name, close);
  let shownError: unknown;
  host.addController({
    hostUpdated() {
      const dialog = find();
      if (dialog?.isConnected && !dialog.open) {
        dialog.showModal();
        // One dialog may follow another in the same element.
        dialog.scrollTop = 0;
      }
      const error = store.state.panel?.error;
      if (dialog && error !== shownError) reveal(dialog);
      shownError = error;
    },
    hostDisconnected: () => store.apply(closePanel),
  });
}

/** Brings an error into view, with the field that it is about. */
function reveal(dialog: HTMLDialogElement): void {
  const field = dialog.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.focus({ preventScroll: true });
  for (const element of [dialog.querySelector(".problem"), field]) element?.scrollIntoView({ block: "nearest" });
}
