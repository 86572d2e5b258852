import type { LitElement } from "lit";
import { closePanel } from "../state/controls.ts";
import type { Store } from "../state/store.ts";

/** Opens and closes the dialog as the state says. */
export function keepDialog(host: LitElement, store: Store): void {
  const find = (): HTMLDialogElement | null => host.renderRoot.querySelector("dialog");
  // Closing the dialog before it is removed hands the focus back to whatever opened it.
  const close = (): void => find()?.close();
  store.watch((state) => state.panel?.name, close);
  host.addController({
    hostUpdated() {
      const dialog = find();
      if (dialog?.isConnected && !dialog.open) dialog.showModal();
    },
    hostDisconnected: () => store.apply(closePanel),
  });
}
