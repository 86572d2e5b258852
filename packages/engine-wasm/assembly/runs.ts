// To the solvers a pile is a run: its top rank << 4 | its base rank, or 0 if it is empty. Suits never matter.

export function makeRun(top: i32, base: i32): i32 {
  return (top << 4) | base;
}

export function topOf(run: i32): i32 {
  return run >> 4;
}

export function baseOf(run: i32): i32 {
  return run & 15;
}

export function topLanes(layout: v128): v128 {
  return i8x16.shr_u(layout, 4);
}

export function baseLanes(layout: v128): v128 {
  return v128.and(layout, i8x16.splat(15));
}
