import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, it } from "vitest";

const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], setting: "CHROME_BIN", debian: "chromium" },
  firefox: { names: ["firefox-esr", "firefox"], setting: "FIREFOX_BIN", debian: "firefox-esr" },
  webkit: { names: ["WebKitWebDriver"], setting: "WEBKIT_DRIVER_BIN", debian: "webkit2gtk-driver xvfb xauth" },
  redis: { names: ["redis-server", "valkey-server"], setting: "REDIS_BIN", debian: "redis-server" },
  python: { names: ["python3"], setting: "PYTHON_BIN", debian: "python3" },
  actionlint: { names: ["actionlint"], setting: "ACTIONLINT_BIN", conda: "actionlint" },
};

export function findProgram(program) {
  const { names, setting } = PROGRAMS[program];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env[setting]
    ? [process.env[setting]]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find(existsSync);
}

/** A `describe` for tests that drive a program. Without it they are skipped with a note, or fail in CI. */
export function describeWith(program, title, body) {
  const path = findProgram(program);
  if (path) return describe(title, () => body(path));
  const { setting, debian, conda } = PROGRAMS[program];
  const install = debian ? `apt-get install ${debian}` : `micromamba install -c conda-forge ${conda}`;
  const note = `"${title}" needs ${program}. Install it (${install}), or set ${setting} to its path.`;
  if (process.env.CI) {
    return it(title, () => {
      throw new Error(note);
    });
  }
  process.stderr.write(`Skipped: ${note}\n`);
  return it.skip(title);
}
