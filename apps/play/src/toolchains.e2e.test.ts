import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build as esbuild } from "esbuild";
import { createServer, build as viteBuild } from "vite";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { scratchFolder } from "#test/scratch";
import { serve } from "../../../packages/element/test/site.ts";
import { visit } from "../../../packages/element/test/table.ts";
import { makeProject, TSC } from "../test/project.ts";

const folder = scratchFolder();
const TAG = '<corner-suite deal="6"></corner-suite>';
const STRICT_GAME = `import { StrictMode } from "react"; import { Game } from "./examples/react/game.tsx";
  const game = <StrictMode><Game /></StrictMode>;`;

beforeAll(() =>
  makeProject(folder, {
    "index.html": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>${TAG}`,
    "main.js": 'import "corner-suite/element";',
    "server.jsx": `${STRICT_GAME} import { renderToString } from "react-dom/server"; console.log(renderToString(game));`,
    "client.jsx": `${STRICT_GAME} import { hydrateRoot } from "react-dom/client"; hydrateRoot(document.getElementById("app"), game);`,
    "typed.tsx": `import "corner-suite/element";
      document.querySelector("corner-suite")?.addEventListener("game-end", ({ detail }) => detail.score.toFixed());
      export const heard = <corner-suite deal={6} ongame-end={({ detail }) => detail.score.toFixed()} />;
      // @ts-expect-error
      export const wrongRules = <corner-suite rules="klondike" />;
      // @ts-expect-error
      document.createElement("corner-suite").rules = "nonsense";
      type InSvelte = svelteHTML.IntrinsicElements["corner-suite"];
      export const svelte: InSvelte = { class: "wide", "ongame-move": ({ detail }) => detail.move.length };
      // @ts-expect-error
      export const wrongInSvelte: InSvelte = { mode: "edit" };
      // @ts-expect-error
      export const wrongText = <corner-suite texts={{ undoo: "" }} />;`,
  }),
);

async function expectWasmHint(table) {
  await table.button("Hint").click();
  await table.nextEvent("game-hint");
  expect(await table.run(() => game.engine)).toBe("wasm");
}

function bundle(entry, options) {
  return esbuild({
    absWorkingDir: folder,
    entryPoints: [entry],
    outdir: "out",
    bundle: true,
    jsx: "automatic",
    ...options,
  });
}

it("has types for the tag, its events, JSX and Svelte", () => {
  const flags = ["--noEmit", "--strict", "--jsx", "react-jsx", "--module", "preserve", "--target", "es2022"];
  const { stdout, status } = spawnSync(process.execPath, [TSC, ...flags, "typed.tsx", "examples/react/game.tsx"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

describeInChromium("a user's toolchain, with no settings", (browser) => {
  const site = serve(folder);

  it("esbuild keeps a bare import, and runs WebAssembly", async () => {
    await bundle("main.js", { minify: true });
    await expectWasmHint(await visit(browser(), site.page(TAG, { script: "/out/main.js" })));
  });

  it("a Vite build keeps a bare import, runs WebAssembly and loads a language", async () => {
    await viteBuild({ root: folder, base: "./", logLevel: "error" });
    const table = await visit(browser(), `${site.origin}/dist/`);
    await expectWasmHint(table);
    await table.run(() => game.setAttribute("lang", "es"));
    await table.button("Pista").waitFor();
  });

  it("Vite's development server runs WebAssembly", async () => {
    const server = await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    await expectWasmHint(await visit(browser(), server.resolvedUrls.local[0], { context: {} }));
  });

  it("React renders it on a server and hydrates it in strict mode: no warning, one game, and no shift", async () => {
    await bundle("server.jsx", { platform: "node", format: "esm", packages: "external" });
    await bundle("client.jsx", { define: { "process.env.NODE_ENV": '"development"' } });
    const { stdout, stderr } = spawnSync(process.execPath, ["out/server.js"], { cwd: folder, encoding: "utf8" });
    expect([stdout, stderr]).toEqual([expect.stringContaining('<corner-suite fit="" deal="6"></corner-suite>'), ""]);

    const manual = readFileSync(new URL("../../../docs/reference/look.md", import.meta.url), "utf8");
    const [reserved] = /^corner-suite \{.*min-height.*\}$/m.exec(manual);
    const html = `<style>${reserved}</style><div id="app">${stdout.trim()}</div>`;
    const table = await visit(browser(), site.page(html, { script: null }), { waits: false });
    const height = () => table.run(() => game.offsetHeight);
    const before = await height();
    await table.page.addScriptTag({ url: "/out/client.js" });
    await table.ready();
    await table.play("d TH-1");
    await table.page.getByText("Score: 1").waitFor();
    expect([await table.events("game-start"), table.complaints]).toMatchObject([[{ reason: "deal" }], []]);
    // The manual's line is for a table whose height follows from its width.
    await table.run(() => game.removeAttribute("fit"));
    for (const width of [336, 400, 500, 730, 1400]) {
      await table.page.setViewportSize({ width, height: 1100 });
      expect(await height()).toBe(before);
    }
  });
});
