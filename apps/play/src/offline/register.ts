/** Keeps a copy of the site for when there is no network, and asks the browser to keep that and the player's games. */
export function keepOffline(game: HTMLElement): void {
  // It waits for the page, so that the first move does not. Plain HTTP and some private windows allow no service worker.
  addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}));
  // Firefox puts the question to the player, so it waits until there is a game to keep.
  game.addEventListener("game-move", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
}
