import { randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import { PEERS_KEY, RELEASE } from "./names.ts";

/** A worker, or a submitting command, that is connected to the same Redis. */
export interface Peer {
  readonly role: "worker" | "submitter";
  readonly id: string;
  readonly release: string;
  readonly threads: number;
}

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
  try {
    const peer = JSON.parse(entry);
    return Number.isInteger(peer.threads) && peer.threads >= 0 && /^[\w.+-]{1,60}$/.test(peer.release) ? [peer] : [];
  } catch {
    return [];
  }
}
