// Memory that grows, as a stack. Nothing uses `new`: memory is static (`memory.data`) or comes from here.

const PAGE_BITS: u64 = 16;

/** How many bytes are allocated. */
export let arenaUsed: usize = 0;

/** Frees all but the first bytes. The pages stay, with their old contents. */
export function freeArenaTo(used: usize): void {
  arenaUsed = used;
}

/** The same, from an address on. */
export function freeArenaFrom(address: usize): void {
  arenaUsed = aligned(address) - aligned(__heap_base);
}

function aligned(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

/** A block aligned to 16 bytes, not cleared; or 0 if the host refuses the memory. */
export function tryAllocate(bytes: usize): usize {
  const start = aligned(__heap_base) + arenaUsed;
  const missing = <i32>((<u64>start + <u64>bytes) >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) return 0;
  arenaUsed += aligned(bytes);
  return start;
}

/** For the middle of a search, which has no way back but a trap. */
export function allocate(bytes: usize): usize {
  const start = tryAllocate(bytes);
  if (start === 0) unreachable();
  return start;
}
