import { InputError } from "@corner-suite/engine";

/** A Redis server. Only `label` is fit to be shown. */
export interface RedisAddress {
  readonly label: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly isSecure: boolean;
}

const DEFAULT_PORT = 6379;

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
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = (message || code || "it did not say why").replace(/\.$/, "");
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
