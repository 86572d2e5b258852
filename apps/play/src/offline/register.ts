/** Keeps a copy of the site for when there is no network. It waits for the page, so that the first move does not. */
export function keepOffline(): void {
  addEventListener("load", () => {
    // A page that stays open past a new release must not take its second file from that release.
    const preload = Object.assign(document.createElement("link"), {
      rel: "modulepreload",
      href: "corner-suite-solver.js",
    });
    document.head.append(preload);
    // Plain HTTP and some private windows allow no service worker. The game needs none.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
}
