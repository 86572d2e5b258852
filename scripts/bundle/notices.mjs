import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root } from "./workspaces.mjs";

const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** The licences of the libraries in these folders. */
export function licenceNotices(libraries) {
  const notices = [...new Set(libraries)].map((library) => noticeOf(join(root, library)));
  const title = "The files in this folder include code from these libraries, under their own licences.\n";
  return [title, ...new Set(notices.sort())].join(`\n${"=".repeat(80)}\n`);
}

function noticeOf(folder) {
  const { name, version, license } = readManifest(folder);
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} ships no licence text, so it cannot be bundled with its notice.`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return `${name} ${version} (${license})\n\n${texts.join("\n\n")}\n`;
}
