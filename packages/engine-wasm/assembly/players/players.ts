// A player is its index in the reference's FAIR_PLAYER_NAMES. This file's exports reach the loader through index.ts.

/** Logs what the player does next. The game's moves so far are `historyLength` u16 at `history`. */
export function chooseMoves(_player: i32, _seed: u64, _history: usize, _historyLength: i32): void {
  unreachable();
}

/** Plays the table from the start of its deal to the end of the game. */
export function playToEnd(_player: i32, _seed: u64): void {
  unreachable();
}

/** Where the loader writes the players' weights. */
export function weightsAddress(): usize {
  return 0;
}
