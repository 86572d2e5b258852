// Working memory for one deal. Nothing uses `new`: memory is static (`memory.data`) or comes from here.

const PAGE_BITS: usize = 16;

let used: usize = 0;

/** Frees all that was allocated. The pages stay, with their old contents, for the next deal. */
export function resetArena(): void {
  used = 0;
}

/** A block aligned to 16 bytes, not cleared. The loader turns a failure to grow into an error. */
export function allocate(bytes: usize): usize {
  const start = ((__heap_base + 15) & ~15) + used;
  used += (bytes + 15) & ~15;
  const missing = <i32>((<u64>start + <u64>bytes) >> <u64>PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  return start;
}
