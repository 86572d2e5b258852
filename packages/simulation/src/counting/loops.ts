// The loops that run once for every deal. Each is a small function over typed arrays alone, which the optimising
// compiler finishes at once. One large loop took it longer, in every thread, than the loop then saved on a short run.

/** Adds one to `counts[value]` for each value. */
export function countValues(values: Uint8Array, counts: Uint32Array): Uint32Array {
  for (let i = 0; i < values.length; i++) counts[values[i]]++;
  return counts;
}

/** The same, for the places at which `keys` has `key`. */
export function countValuesAt(keys: Uint8Array, key: number, values: Uint8Array, counts: Uint32Array): Uint32Array {
  for (let i = 0; i < values.length; i++) if (keys[i] === key) counts[values[i]]++;
  return counts;
}

/** Counts the values by their length in binary. */
export function countLengths(values: Uint32Array, counts: Uint32Array): Uint32Array {
  for (let i = 0; i < values.length; i++) counts[32 - Math.clz32(values[i])]++;
  return counts;
}

export function sumOf(values: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

/** The first place from `from` on whose value is above the limit; the length if there is none. */
export function nextAbove(values: Uint32Array, limit: number, from: number): number {
  let i = from;
  while (i < values.length && values[i] <= limit) i++;
  return i;
}

/** How far each value falls short of `most`. */
export function shortfalls(values: Uint8Array, most: number, into: Uint32Array): Uint32Array {
  for (let i = 0; i < values.length; i++) into[i] = most - values[i];
  return into;
}
