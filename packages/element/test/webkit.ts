import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit for one test, on a screen of its own, and gives a function that sends it a WebDriver command. */
export async function startWebKit(driver) {
  const port = await freePort();
  // In a group of its own, so that the screen, the driver and the browser end together.
  const group = spawn("xvfb-run", ["-a", driver, "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(group, "spawn");
  onTestFinished(() => process.kill(-group.pid));
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => send("status"), { timeout: 100_000, interval: 200 }).toMatchObject({ ready: true });
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } } });
  return (command, body) => send(`session/${sessionId}/${command}`, body);
}
