import { isIP } from "node:net";
import { CornerSuiteError } from "@corner-suite/engine";
import { Redis } from "ioredis";
import { type RedisAddress, reasonOf } from "./address.ts";

const CONNECT_SECONDS = 4;
const RECONNECT_MS = 250;

/**
 * Fails within seconds if the server is not there. Once made, the connection mends itself for ever and its commands
 * wait for that, as BullMQ requires. A socket that is silent for `silenceSeconds` counts as broken.
 */
export function connect(address: RedisAddress, silenceSeconds: number): Promise<Redis> {
  const { host, port, db, username, password, isSecure } = address;
  const redis = new Redis({
    host,
    port,
    db,
    username,
    password,
    ...(isSecure && { tls: isIP(host) ? {} : { servername: host } }),
    protocol: 2,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: silenceSeconds * 1000,
    disconnectTimeout: RECONNECT_MS,
  });
  redis.on("error", () => {});
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      clearTimeout(timer);
      redis.disconnect();
      reject(redisFailure(address, error, "Check that it is running, and the URL."));
    };
    const timer = setTimeout(fail, CONNECT_SECONDS * 1000, new Error(`no answer in ${CONNECT_SECONDS} s`));
    redis.once("error", fail).once("ready", () => {
      clearTimeout(timer);
      resolve(redis.off("error", fail));
    });
  });
}

/** The client's error is not kept as the cause, since it can hold the password. */
export function redisFailure(address: RedisAddress, error: unknown, advice: string): CornerSuiteError {
  return new CornerSuiteError(
    "redis-failed",
    `Redis at ${address.label} cannot be used: ${reasonOf(error, address)}. ${advice}`,
  );
}
