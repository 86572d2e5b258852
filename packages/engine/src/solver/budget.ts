/** Ends every search of a position at once, so that none that was cut short can pass for a proof. */
export class BudgetSpent extends Error {}

/** The states that all the searches of one position may store between them. */
export class Budget {
  spent = 0;
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  spend(): void {
    if (this.spent === this.limit) throw new BudgetSpent();
    this.spent++;
  }
}
