import { quote } from "@corner-suite/engine/errors";
import { expect, test } from "vitest";
import { withoutPasswords } from "./output.ts";

test.each([
  "redis://:secret@host",
  "rediss://me:12/secret@host:6379/2",
  "redis://me:p@ss secret@host",
  "redis://secret@host",
  `redis://default:secret${"x".repeat(40)}@host`,
])("no message shows the password of %s", (url) => {
  for (const message of [`Unknown option '--redsi=${url}'.`, `${quote(url)} is not a deal.`]) {
    expect(withoutPasswords(message)).toContain("://***");
    expect(withoutPasswords(message)).not.toContain("secret");
  }
});

test.each([
  "Write redis://HOST:PORT, or in full redis://USER:PASSWORD@HOST:PORT/DB, with rediss:// for TLS.",
  "Nothing answers at redis://host:6379, says me@host.",
  "Cannot find file:///players/node_modules/@mine/player.js.",
])("%s is left as it is", (message) => expect(withoutPasswords(message)).toBe(message));
