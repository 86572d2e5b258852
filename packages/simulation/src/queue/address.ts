import { readFile } from "node:fs/promises";
import { createSecureContext, type SecureContext } from "node:tls";
import { InputError } from "@corner-suite/engine";
import type { RedisOptions } from "../options.ts";
import { fileFault } from "../storage/files.ts";

/** A Redis server. Only `label` is fit to be shown. */
export interface RedisAddress {
  readonly label: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly isSecure: boolean;
  /** The certificates that were given for TLS. */
  readonly secureContext?: SecureContext;
}

const DEFAULT_PORT = 6379;

export async function addressOf({ redis, redisCert, redisKey, redisCa }: RedisOptions): Promise<RedisAddress> {
  const address = parseRedisUrl(redis);
  const given = [redisCert, redisKey, redisCa].filter((path) => path !== undefined);
  if (given.length === 0) return address;
  if (!address.isSecure) throw badCertificate("Certificates are for TLS. Start the URL with rediss://.");
  if (redisKey !== undefined && redisCert === undefined)
    throw badCertificate("A key needs its certificate. Give that with --redis-cert.");
  const [cert, key, ca] = await Promise.all([redisCert, redisKey ?? redisCert, redisCa].map(readPem));
  try {
    return { ...address, secureContext: createSecureContext({ cert, key, ca }) };
  } catch (error) {
    throw badCertificate(
      `${given.join(", ")} cannot be used for TLS: ${reasonOf(error, address)}. Give --redis-cert a certificate, and --redis-key its key without a passphrase.`,
    );
  }
}

async function readPem(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const text = await readFile(path, "utf8").catch((error: unknown) => {
    throw badCertificate(`${path} cannot be read: ${fileFault(error)}.`);
  });
  if (text.includes("-----BEGIN ")) return text;
  throw badCertificate(`${path} is not a certificate or key in PEM form, which has a line that starts "-----BEGIN".`);
}

function badCertificate(message: string): InputError {
  return new InputError("bad-certificate", message);
}

/** No error repeats the URL: where it cannot be read, there is no telling which part is the password. */
export function parseRedisUrl(text: unknown): RedisAddress {
  const url = typeof text === "string" && URL.canParse(text) ? new URL(text) : undefined;
  const isRedis = url !== undefined && /^(redis|valkey)s?:$/.test(url.protocol) && url.hostname !== "";
  if (!isRedis || !/^(\/\d{0,5})?$/.test(url.pathname) || url.search !== "" || url.hash !== "") {
    throw new InputError(
      "bad-redis-url",
      "That is not a Redis URL. Write redis://HOST:PORT, or in full redis://USER:PASSWORD@HOST:PORT/DB, with rediss:// for TLS. In a password write / as %2F, ? as %3F and # as %23.",
    );
  }
  return {
    label: `${url.protocol}//${url.host}${url.pathname}`,
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || DEFAULT_PORT),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username) || undefined,
    password: decode(url.password) || process.env.CORNER_SUITE_REDIS_PASSWORD || undefined,
    isSecure: /^(rediss|valkeys):$/.test(url.protocol),
  };
}

/** What the client or the server said, less the password, which a server may echo. */
export function reasonOf(error: unknown, { password }: RedisAddress): string {
  // OpenSSL's `reason` is its message without the place in its source.
  const { message, code, reason: brief } = error as NodeJS.ErrnoException & { reason?: string };
  const reason = (brief || message || code || "it did not say why").replace(/\.$/, "");
  return password === undefined ? reason : reason.replaceAll(password, "***");
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A lone % is meant as itself.
    return part;
  }
}
