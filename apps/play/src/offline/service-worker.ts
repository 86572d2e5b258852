// The network comes first, so a rebuild always shows. The copy is one whole release, and is never patched.

/** Both are set by the build, so a change to any file makes a new worker. */
declare const FILES: readonly string[];
declare const RELEASE: string;

interface WorkerEvent {
  readonly request: Request;
  readonly clientId: string;
  readonly resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot have the types of a worker beside those of the DOM. */
interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
}

const worker = self as unknown as WorkerScope;
const folder = worker.registration.scope;
/** Other folders of the same host may have copies of their own. */
const CACHE_PREFIX = `corner-suite ${folder} `;
const CACHE = CACHE_PREFIX + RELEASE;
/** A phone with a weak signal can wait a minute for a request to fail. */
const PATIENCE_MS = 4000;
const SERVER_ERROR = 500;

/** The pages that came from the copy. They take their other files from it too. */
const offlinePages = new Set<string>();

worker.addEventListener("install", (event) => event.waitUntil(copyRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const isOurs = event.request.method === "GET" && FILES.some((file) => folder + file === address);
  if (isOurs) event.respondWith(answer(event, address));
});

/** `addAll` stores every file or none. */
async function copyRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(folder + file, { cache: "no-cache" })));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer({ request, clientId, resultingClientId }: WorkerEvent, address: string): Promise<Response> {
  const isPage = request.mode === "navigate";
  const copy = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (copy && !isPage && offlinePages.has(clientId)) return copy;

  const asked = fetch(request, { cache: "no-cache" });
  if (!copy) return asked;
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([asked.catch(() => undefined), tooLate]);
  if (fresh && fresh.status < SERVER_ERROR) return fresh;

  offlinePages.add(isPage ? resultingClientId : clientId);
  // Some hosts redirect index.html to its folder, and a browser refuses a page that is marked as redirected.
  return new Response(copy.body, copy);
}
