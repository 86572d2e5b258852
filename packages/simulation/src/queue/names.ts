import { RULE_SET_NAMES } from "@corner-suite/engine";
import { PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { VERSION } from "@corner-suite/engine/version";
import { ENGINE_NAMES } from "@corner-suite/engine-wasm/engine-names";
import { digestOf } from "../digest.ts";
import { builtInRevision } from "../planning/revisions.ts";

const REVISIONS = ENGINE_NAMES.flatMap((engine) =>
  PLAYER_NAMES.flatMap((player) => RULE_SET_NAMES.map((rules) => builtInRevision(engine, { player, rules }))),
);

/** The version, and a fingerprint of every revision, since two checkouts can share a version and still differ. */
export const RELEASE: string = `${VERSION}+${digestOf(REVISIONS).slice(0, 6)}`;

/** Every key in Redis starts with this. */
export const PREFIX = "corner-suite";

/** Each release has its own queue, so that a stray worker cannot hold up the ones that match. */
export const QUEUE_NAME: string = `chunks-${RELEASE}`;

export const PEERS_KEY: string = `${PREFIX}:peers`;

/** A run's merged result so far. */
export function runKey(run: string): string {
  return `${PREFIX}:run:${run}`;
}

/** The list in which one submitting command gets its chunks' results. */
export function repliesKey(submitter: string): string {
  return `${PREFIX}:replies:${submitter}`;
}
