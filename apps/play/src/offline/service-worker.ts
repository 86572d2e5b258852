// The page names every file of its release, and a file's name has a hash of its content, so releases cannot mix.
// The host is asked first, but its page is shown and kept only once all of its files are. Until then the copy serves.
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";

/** TypeScript cannot have the types of a worker beside those of the DOM. */
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: "install" | "activate", listener: (event: WorkerEvent) => void): void;

const HASHED_NAME = /[\w-]+-[A-Z0-9]{8}\.\w+/g;
const SERVER_ERROR = 500;

const folder = registration.scope;
const page = new Request(`${folder}index.html`, { cache: "no-store" });
/** Other folders of the same host may have copies of their own. */
const cacheName = `corner-suite ${folder}`;
const matchOptions = { ignoreVary: true };

const files = new CacheFirst({
  cacheName,
  matchOptions,
  fetchOptions: { cache: "no-cache" },
  plugins: [{ fetchDidSucceed: async ({ response }) => checkFile(response) }],
});

const pages = new NetworkFirst({
  cacheName,
  matchOptions,
  // A phone with a weak signal can wait a minute for a request to fail.
  networkTimeoutSeconds: 4,
  plugins: [
    {
      fetchDidSucceed: ({ response, event }) => copyRelease(response, event),
      // A host's own page, such as a notice of maintenance, is shown but does not replace the copy.
      cacheWillUpdate: async ({ response }) => (filesIn(await response.clone().text()).length > 0 ? response : null),
    },
  ],
});

/** Some hosts answer with a page for any file that they lack. */
function checkFile(response: Response): Response {
  if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
  throw new Error(`The host lacks ${response.url}.`);
}

async function copyRelease(response: Response, event: WorkerEvent): Promise<Response> {
  if (response.status >= SERVER_ERROR) throw new Error("The host has failed.");
  const html = await response.text();
  await Promise.all(filesIn(html).flatMap((request) => files.handleAll({ request, event })));
  if (filesIn(html).length > 0) await dropOlderFiles(html);
  // Made anew, since some hosts redirect index.html to its folder, and a browser refuses a page that is marked so.
  return new Response(html, response);
}

function filesIn(html: string): string[] {
  return [...new Set(html.match(HASHED_NAME))].map((name) => folder + name);
}

/** The release before stays, for a tab that is still open on it. */
async function dropOlderFiles(html: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const before = (await (await cache.match(page, matchOptions))?.text()) ?? html;
  if (`${filesIn(before)}` === `${filesIn(html)}`) return;
  const kept = [page.url, ...filesIn(before + html)];
  for (const request of await cache.keys()) if (!kept.includes(request.url)) await cache.delete(request);
}

/** Release 1.1.0 put its hash after the cache's name. */
async function dropOldCaches(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(`${cacheName} `)) await caches.delete(name);
}

addEventListener("install", (event) =>
  event.waitUntil(Promise.all(pages.handleAll({ request: page, event })).then(() => skipWaiting())),
);
addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => clients.claim())));
registerRoute(({ url }) => filesIn(url.pathname).includes(url.href), files);
registerRoute(
  ({ url }) => [folder, page.url].includes(url.origin + url.pathname),
  ({ request, event }) => pages.handle({ request: page, event }).catch(() => fetch(request)),
);
