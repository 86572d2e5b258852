import { randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import * as v from "valibot";
import { COUNT } from "../shapes.ts";
import { PEERS_KEY, RELEASE } from "./names.ts";

const PEER = v.object({
  role: v.picklist(["worker", "submitter"]),
  id: v.string(),
  release: v.pipe(v.string(), v.regex(/^[\w.+-]{1,60}$/)),
  threads: COUNT,
});

/** A worker, or a submitting command, that is connected to the same Redis. */
export type Peer = v.InferOutput<typeof PEER>;

const GONE_AFTER_SECONDS = 5;

// The server's clock is the only one that all the machines share.
const ANNOUNCE = `
  local now = tonumber(redis.call("TIME")[1])
  redis.call("ZADD", KEYS[1], now, ARGV[1])
  redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - ARGV[2] - 1)
  redis.call("EXPIRE", KEYS[1], 2 * ARGV[2])
  return redis.call("ZRANGE", KEYS[1], 0, -1)`;

export function newPeer(role: Peer["role"], threads: number): Peer {
  return { role, id: randomBytes(12).toString("hex"), release: RELEASE, threads };
}

/** Says that this peer is still here, and lists those of the other role that have said so lately. */
export async function announce(redis: Redis, self: Peer): Promise<Peer[]> {
  const entries = (await redis.eval(ANNOUNCE, 1, PEERS_KEY, JSON.stringify(self), GONE_AFTER_SECONDS)) as string[];
  return entries.flatMap(parsePeer).filter(({ role }) => role !== self.role);
}

export async function leave(redis: Redis, self: Peer): Promise<void> {
  await redis.zrem(PEERS_KEY, JSON.stringify(self));
}

function parsePeer(entry: string): Peer[] {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), PEER), entry);
  return success ? [output] : [];
}
