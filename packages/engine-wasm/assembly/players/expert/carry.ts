import { pilesToppedBy, topRank } from "../../table";
import { shift } from "../turn";

/** Makes the single-card moves of a carry. Every other card ends where it was. */
export function playCarry(carry: i32): void {
  carryRun(carry >> 4, carry & 15, topRank(carry & 15) - topRank(carry >> 4));
}

function carryRun(from: i32, to: i32, length: i32): void {
  if (length === 1) {
    shift(from, to);
    return;
  }
  // The run's top cards wait on the lowest top card that takes them, or else on a space.
  let parked = 1;
  while (parked < length && pilesToppedBy(topRank(from) + parked) === 0) parked++;
  let parkings = pilesToppedBy(topRank(from) + parked);
  if (parked === length) {
    parkings = pilesToppedBy(0) & ~(1 << to);
    parked = max(1, length - (1 << (popcnt(parkings) - 1)));
  }
  carryRun(from, ctz(parkings), parked);
  carryRun(from, to, length - parked);
  carryRun(ctz(parkings), to, parked);
}
