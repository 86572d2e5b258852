import { expect, it } from "vitest";
import { cpuQuota } from "./cores.ts";

it.each([
  ["no control groups", "", {}, Number.POSITIVE_INFINITY],
  ["no quota", "0::/\n", { "cpu.max": "max 100000\n" }, Number.POSITIVE_INFINITY],
  ["a container's quota", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["a tighter one further up", "0::/a/b\n", { "a/b/cpu.max": "800000 100000\n", "a/cpu.max": "200000 100000\n" }, 2],
  [
    "version 1, seen from inside",
    "5:cpuset:/docker/1\n4:cpu,cpuacct:/docker/1\n",
    { "cpu,cpuacct/cpu.cfs_quota_us": "50000\n", "cpu,cpuacct/cpu.cfs_period_us": "100000\n" },
    0.5,
  ],
  [
    "version 1 without one",
    "4:cpu:/\n",
    { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" },
    Number.POSITIVE_INFINITY,
  ],
])("finds the cores allowed with %s", (_, groups, files, cores) => {
  const read = (path) => (path === "/proc/self/cgroup" ? groups : (files[path.replace("/sys/fs/cgroup/", "")] ?? ""));
  expect(cpuQuota(read)).toBe(cores);
});
