import { allocate } from "../arena";
import { unit } from "../lanes";
import { Unplayable, unplayable } from "../rule-set";
import { LAST_DRAW } from "./stock";

/** A waste, as a node in the tree of those met so far. Equal wastes are one node, so a state needs only its address. */
@unmanaged
export class Waste {
  counts: v128;
  below: Waste;
  firstAbove: Waste | null;
  nextSibling: Waste | null;
  /** The rank of the top card; 0 if the waste is empty. */
  rank: u8;
  /** No win plays the top card after more draws than this. Probes bring it forward until it is final. */
  deadline: i8;
  isDeadlineFinal: bool;

  /** The root of a new tree. By END, the waste has to be empty before the last draw. */
  static empty(): Waste {
    const waste = changetype<Waste>(allocate(offsetof<Waste>()));
    waste.counts = i8x16.splat(0);
    waste.below = waste;
    waste.firstAbove = null;
    waste.rank = 0;
    waste.deadline = <i8>LAST_DRAW;
    waste.isDeadlineFinal = true;
    return waste;
  }

  /** This waste once one more card is held: on top of it, or under HAND elsewhere. */
  holding(rank: i32): Waste {
    if (unplayable === Unplayable.Hand) return this;
    let known = this.firstAbove;
    while (known && <i32>known.rank !== rank) known = known.nextSibling;
    if (known) return known;
    const waste = Waste.empty();
    waste.counts = i8x16.add(this.counts, unit(rank));
    waste.below = this;
    waste.nextSibling = this.firstAbove;
    waste.rank = <u8>rank;
    waste.isDeadlineFinal = false;
    this.firstAbove = waste;
    return waste;
  }
}
