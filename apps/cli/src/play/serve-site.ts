import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { CornerSuiteError } from "@corner-suite/engine";
import serveStatic from "serve-static";

const LOOPBACK = "127.0.0.1";
const BAD_REQUEST = 400;
const NOT_FOUND = 404;

/** Serves the built site until the process ends, and gives its address. */
export async function serveSite(port: number): Promise<string> {
  const files = serveStatic(fileURLToPath(new URL("./site", import.meta.url)), {
    // The browser asks each time, so that a rebuild or an upgrade shows at once.
    setHeaders: (response) => response.setHeader("cache-control", "no-cache"),
  });
  const server = createServer((request, response) => {
    try {
      files(request, response, (error) => refuse(response, error?.status ?? NOT_FOUND));
    } catch {
      // The address could not be parsed.
      refuse(response, BAD_REQUEST);
    }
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

function refuse(response: ServerResponse, status: number): void {
  // A file can go in the middle of its answer, as in a rebuild.
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-length": 0 }).end();
}
