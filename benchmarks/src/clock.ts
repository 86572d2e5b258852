const TICKS_WATCHED = 5;

export function secondsSince(began: number): number {
  return (performance.now() - began) / 1000;
}

/** The shortest time that the clock can show. Browsers coarsen theirs to 100 microseconds or more. */
export function clockSeconds(): number {
  const ticks = Array.from({ length: TICKS_WATCHED }, () => {
    const began = performance.now();
    let seconds = 0;
    while (seconds === 0) seconds = secondsSince(began);
    return seconds;
  });
  return Math.min(...ticks);
}
