// The rule set in force. Each call from outside sets it.

export enum Unplayable {
  Lose,
  Aside,
  Waste,
  Hand,
}

export let pileCount: i32 = 9;
export let pileMoves: bool = true;
export let unplayable: Unplayable = Unplayable.Lose;

export function setRules(piles: i32, movesBetweenPiles: bool, fate: Unplayable): void {
  pileCount = piles;
  pileMoves = movesBetweenPiles;
  unplayable = fate;
}

/** ASIDE, WASTE and HAND: those of some held cards that may be played. Each is a bit, the oldest lowest. */
export function playableAmong(held: u64): u64 {
  if (unplayable === Unplayable.Hand) return held;
  return unplayable === Unplayable.Waste ? held & (<u64>i64.MIN_VALUE >> clz(held)) : 0;
}

export function heldCardsReturn(): bool {
  return playableAmong(1) !== 0;
}
