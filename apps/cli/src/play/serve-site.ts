import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { CornerSuiteError } from "@corner-suite/engine";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/** Serves the built site until the process ends, and gives its address. */
export async function serveSite(port: number): Promise<string> {
  // Without `dev`, sirv keeps each file's first size, and would cut files short after a rebuild or an upgrade.
  const files = sirv(fileURLToPath(new URL("./site", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!redirectsToFolder(request, response)) files(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === "EADDRINUSE" ? "is in use" : "cannot be opened";
    throw new CornerSuiteError(
      "port-refused",
      `Port ${port} ${reason}. Choose another with --port, or --port 0 for any.`,
      { cause },
    );
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.address}:${bound.port}/`;
}

/** A page's relative addresses work only if its own ends in a slash. */
function redirectsToFolder({ url = "" }: IncomingMessage, response: ServerResponse): boolean {
  const folder = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url);
  if (folder) response.writeHead(302, { location: `${folder[1]}/${folder[2] ?? ""}` }).end();
  return folder !== null;
}
