import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

const GROUPS = "/sys/fs/cgroup";

/** The cores that this process can keep busy. Before 22.12, Node overlooks a container's CPU quota. */
export function usableCores(): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota(readOrEmpty)));
}

/** In cores: the tightest quota of this process's control group and of those above it, in either version. */
export function cpuQuota(read: (path: string) => string): number {
  let least = Number.POSITIVE_INFINITY;
  for (const [, controllers, group] of read("/proc/self/cgroup").matchAll(/^\d+:([^:\n]*):(\/.*)$/gm)) {
    if (controllers !== "" && !controllers.split(",").includes("cpu")) continue;
    const names = controllers === "" ? ["cpu.max"] : ["cpu.cfs_quota_us", "cpu.cfs_period_us"];
    // A container sees its own group at the top, whatever its path says.
    const steps = group.split("/");
    for (let depth = steps.length; depth > 0; depth--) {
      const folder = posix.join(GROUPS, controllers, ...steps.slice(0, depth));
      const [quota, period] = names.flatMap((name) => read(`${folder}/${name}`).split(" ")).map(Number);
      if (quota > 0 && period > 0) least = Math.min(least, quota / period);
    }
  }
  return least;
}

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
