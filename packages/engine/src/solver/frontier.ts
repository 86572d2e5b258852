/** Numbered states in a stack for each cost. */
class CheapestFirst {
  size = 0;
  private readonly stacks: number[][] = [];
  private lowestCost = 0;

  push(id: number, cost: number): void {
    while (this.stacks.length <= cost) this.stacks.push([]);
    this.stacks[cost].push(id);
    this.lowestCost = Math.min(this.lowestCost, cost);
    this.size++;
  }

  pop(): number {
    while (this.stacks[this.lowestCost].length === 0) this.lowestCost++;
    this.size--;
    return this.stacks[this.lowestCost].pop() as number;
  }
}

/** The states still to be tried, by stage. It gives the cheapest state of the latest stage. */
export class Frontier {
  size = 0;
  protected readonly stages: CheapestFirst[] = [];
  private latest = 0;

  push(id: number, stage: number, cost: number): void {
    while (this.stages.length <= stage) this.stages.push(new CheapestFirst());
    this.stages[stage].push(id, cost);
    this.latest = Math.max(this.latest, stage);
    this.size++;
  }

  pop(): number {
    this.size--;
    return this.stages[this.nextStage()].pop();
  }

  protected nextStage(): number {
    while (this.stages[this.latest].size === 0) this.latest--;
    return this.latest;
  }
}

const STATES_A_TURN = 4;

/** Its stages take turns, so that a search does not drown in the dead ends of one early mistake. */
export class RotatingFrontier extends Frontier {
  private stageInTurn = 0;
  private takenInTurn = 0;

  protected override nextStage(): number {
    while (this.takenInTurn === STATES_A_TURN || this.stages[this.stageInTurn].size === 0) {
      this.stageInTurn = (this.stageInTurn + 1) % this.stages.length;
      this.takenInTurn = 0;
    }
    this.takenInTurn++;
    return this.stageInTurn;
  }
}
