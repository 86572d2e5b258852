import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

export const TYPES = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml" };

/** Serves a folder, and pages made up by the tests, for as long as the tests around the call run. */
export function serve(folder = DIST) {
  const pages = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.origin).pathname.replace(/\/$/, "/index.html");
    const page = pages[/^\/page-(\d+)$/.exec(path)?.[1]];
    const body = page?.html ?? (await readFile(join(folder, path)).catch(() => null));
    const type = TYPES[extname(path)] ?? "text/html";
    const headers = { "content-type": `${type}; charset=utf-8`, "access-control-allow-origin": "*" };
    if (page?.policy) headers["content-security-policy"] = page.policy;
    response.writeHead(body === null && path !== "/favicon.ico" ? 404 : 200, headers).end(body ?? "");
  });
  const site = {
    origin: "",
    /** The address of a page with this body, which loads the standalone script unless `script` is null. */
    page(body, { script = "/standalone/corner-suite.js", policy = "" } = {}) {
      const html = `<!doctype html><html lang="en"><title>Test</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        ${script ? `<script type="module" src="${script}"></script>` : ""}<main><h1>Test</h1>${body}</main></html>`;
      return `${site.origin}/page-${pages.push({ html, policy }) - 1}`;
    },
    htmlAt: (address) => pages[address.split("-").at(-1)].html,
  };
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return site;
}
