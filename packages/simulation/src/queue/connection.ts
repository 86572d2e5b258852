import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import type { RedisAddress } from "./address.ts";
import { adviceOnConnecting, checkServer, redisFailure } from "./server-faults.ts";

const CONNECT_SECONDS = 4;
const RECONNECT_MS = 250;

/**
 * Fails within seconds if the server is not there, or is unfit. Once made, the connection and its copies mend
 * themselves until `ended` aborts, and their commands wait for that, as BullMQ requires. A socket that is silent for
 * `silenceSeconds` counts as broken.
 */
export async function connect(
  address: RedisAddress,
  silenceSeconds: number,
  notify: (message: string) => void,
  ended: AbortSignal,
): Promise<Redis> {
  checkServer(address, await askForInfo(address), notify);
  const redis = new Redis({
    ...clientOptions(address),
    maxRetriesPerRequest: null,
    retryStrategy: () => (ended.aborted ? null : RECONNECT_MS),
    socketTimeout: silenceSeconds * 1000,
  });
  // BullMQ may open its copy of the connection again after closing it, and no longer listens to it then.
  const tie = (client: Redis): Redis => {
    ended.addEventListener("abort", () => client.disconnect());
    return client.on("error", () => {});
  };
  const duplicate = redis.duplicate.bind(redis);
  return Object.assign(tie(redis), { duplicate: (options?: RedisOptions) => tie(duplicate(options)) });
}

/** On a connection of its own, without the client's check for readiness, which prints its findings and goes on. */
async function askForInfo(address: RedisAddress): Promise<string> {
  const redis = new Redis({ ...clientOptions(address), enableReadyCheck: false, retryStrategy: null });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_SECONDS * 1000, new Error(`no answer in ${CONNECT_SECONDS} s`));
      redis.on("error", reject).info().then(resolve, reject);
    });
  } catch (error) {
    throw redisFailure(address, error, adviceOnConnecting(address, error));
  } finally {
    clearTimeout(timer);
    redis.disconnect();
  }
}

function clientOptions({ host, port, db, username, password, isSecure, secureContext }: RedisAddress) {
  const tls = { secureContext, ...(!isIP(host) && { servername: host }) };
  const options = { host, port, db, username, password, protocol: 2, disconnectTimeout: RECONNECT_MS } as const;
  return { ...options, ...(isSecure && { tls }) } satisfies RedisOptions;
}
