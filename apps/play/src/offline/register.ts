/** Keeps a copy of the site for when there is no network. It waits for the page, so that the first move does not. */
export function keepOffline(): void {
  addEventListener("load", () => {
    // Plain HTTP and some private windows allow no service worker. The game needs none.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
}
