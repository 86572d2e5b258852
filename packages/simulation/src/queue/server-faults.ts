import { CornerSuiteError } from "@corner-suite/engine";
import { type RedisAddress, reasonOf } from "./address.ts";
import { PREFIX } from "./names.ts";

const OLDEST_MAJOR_VERSION = 5;

/** What to do about the things that a server says, and waiting does not mend. */
const CURES: readonly (readonly [said: RegExp, cure: string])[] = [
  [
    /NOPERM|no permissions|can't (run|access)/,
    `Give the user all that the queue needs: ACL SETUSER NAME ~${PREFIX}:* +@all -@dangerous +info`,
  ],
  [
    /NOAUTH|WRONGPASS|invalid password/,
    "Put the right user and password in the URL, or the password in CORNER_SUITE_REDIS_PASSWORD.",
  ],
  [/unknown command/i, "The queue needs that command: use a server on which it is not renamed or switched off."],
  [/\bOOM\b/, "It is out of memory: raise its maxmemory."],
  [/READONLY/, "It is a replica: give the URL of its primary."],
  [/MOVED|CROSSSLOT|CLUSTERDOWN/, "Redis Cluster is not supported: use a single server."],
  [/DB index/, "Choose a database that it has, after the last / of the URL."],
  [/altnames|cert's/, "Use the host name that its certificate is for."],
  [
    /self.signed|unable to (verify|get)/,
    "Give the certificate of the authority that signed its own, with --redis-ca FILE.",
  ],
];

/** The reason, and what to do about it: its cure if it has one, or else `advice`. */
export function faultInWords(address: RedisAddress, error: unknown, advice = ""): string {
  const reason = reasonOf(error, address);
  return `${reason}. ${CURES.find(([said]) => said.test(reason))?.[1] ?? advice}`.trimEnd();
}

/** The client's error is not kept as the cause, since it can hold the password. */
export function redisFailure(address: RedisAddress, error: unknown, advice: string): CornerSuiteError {
  return new CornerSuiteError(
    "redis-failed",
    `Redis at ${address.label} cannot be used: ${faultInWords(address, error, advice)}`,
  );
}

/** A server that disagrees about TLS hangs up or keeps silent, and seldom says why. */
export function adviceOnConnecting({ isSecure }: RedisAddress, error: unknown): string {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (/^E(CONNREFUSED|NOTFOUND|AI_AGAIN|\w+UNREACH)$/.test(code)) return "Check that it is running, and the URL.";
  return isSecure
    ? "Unless it has tls-auth-clients no, Redis wants a client certificate that it trusts: give one with --redis-cert and --redis-key. If it does not use TLS, write redis://."
    : "Check that it is running, and the URL. If it uses TLS, write rediss://.";
}

/** Refuses a server that cannot hold the queue, by its answer to INFO, and warns of one that may drop its keys. */
export function checkServer(address: RedisAddress, info: string, notify: (message: string) => void): void {
  const field = (name: string): string => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1] ?? "";
  const [version, mode, policy] = ["redis_version", "(?:redis|server)_mode", "maxmemory_policy"].map(field);
  if (Number.parseInt(version, 10) < OLDEST_MAJOR_VERSION)
    throw redisFailure(address, new Error(`it is version ${version}`), `Use ${OLDEST_MAJOR_VERSION}.0 or later.`);
  if (mode === "cluster" || mode === "sentinel")
    throw redisFailure(address, new Error(`it is in ${mode} mode`), "Use a single server.");
  if (policy !== "" && policy !== "noeviction")
    notify(
      `Redis at ${address.label} has the eviction policy ${policy}, so when its memory is full it may drop the queue's chunks and a run's saved sum. To prevent that: CONFIG SET maxmemory-policy noeviction`,
    );
}
