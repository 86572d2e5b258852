// A card is its place in the unshuffled deck, 0 to 51. A rank is 1 to 13.

export const DECK_SIZE: i32 = 52;
export const KING: i32 = 13;
export const SUIT_COUNT: i32 = 4;
export const NO_CARD: i32 = 255;

export function rankOf(card: i32): i32 {
  return (card >> 2) + 1;
}
