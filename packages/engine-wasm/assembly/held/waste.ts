import { allocate } from "../arena";
import { DECK_SIZE } from "../cards";
import { unit } from "../lanes";
import { drawnCounts, hasRoomFor } from "./counts";

/** A waste, as a node in the tree of those met so far. Equal wastes are one node, so a state needs only its address. */
@unmanaged
export class Waste {
  counts: v128;
  below: Waste;
  firstAbove: Waste | null;
  nextSibling: Waste | null;
  /** The rank of the top card; 0 if the waste is empty. */
  rank: u8;
  /** The most draws after which this waste might still be played out; -1 if it never can be. */
  deadline: i8;

  /** The root of a new tree. By END, the waste has to be empty before the last draw. */
  static empty(): Waste {
    const waste = changetype<Waste>(allocate(offsetof<Waste>()));
    memory.fill(changetype<usize>(waste), 0, offsetof<Waste>());
    waste.deadline = <i8>(DECK_SIZE - 1);
    return waste;
  }

  /** This waste with one more card on top. */
  with(rank: i32): Waste {
    let known = this.firstAbove;
    while (known && <i32>known.rank !== rank) known = known.nextSibling;
    if (known) return known;
    const waste = Waste.empty();
    waste.counts = i8x16.add(this.counts, unit(rank));
    waste.below = this;
    waste.nextSibling = this.firstAbove;
    waste.rank = <u8>rank;
    // When the top card is played, the tableau holds every drawn card that is not in the waste. So the bound says
    // after which draws there can be room for it; and it has to go no later than the card under it.
    let draws = <i32>this.deadline;
    while (draws >= 0 && !hasRoomFor(i8x16.sub_sat_u(drawnCounts(draws), waste.counts), rank)) draws--;
    waste.deadline = <i8>draws;
    this.firstAbove = waste;
    return waste;
  }
}
