/**
 * What outlasts a game is four tables. A row only ever grows, so two copies of a table merge row by row, with nothing
 * lost, to the same result in any order. These are the blank rows, whose fields are stored in this order.
 */
export const BLANK_ROWS = {
  /** By name. The value is empty where the player's choice was withdrawn. */
  settings: { time: 0, value: "" },
  /** By `gameId`: each game in which the player has moved or had help. */
  ledger: {
    deal: "",
    /** Which statistics count it, such as `standard/9/easy`. Empty if none do. */
    kind: "",
    /** 0 until the first move. */
    attempt: 0,
    /** When it last ended, or else was last taken up. */
    time: 0,
    isOver: false,
    /** The best score with which it has ended. */
    score: 0,
    hints: 0,
    undos: 0,
    /** Whether a solution of its deal was shown in it. */
    isSpoiled: false,
  },
  /** By browser and kind of game: the totals that storage versions 1 and 2 kept in place of a ledger. */
  totals: {
    played: 0,
    won: 0,
    time: 0,
    kind: "",
    streak: 0,
    bestStreak: 0,
    bestScore: 0,
    lastWon: false,
    /** The games among them that could still be played on, with spaces between. */
    gameIds: "",
  },
  /** By rules, such as `standard/9`: the statistics leave out what came before. */
  resets: { time: 0 },
};

export type TableName = keyof typeof BLANK_ROWS;
export type Row<Name extends TableName> = Readonly<(typeof BLANK_ROWS)[Name]>;
export type Profile = { readonly [Name in TableName]: ReadonlyMap<string, Row<Name>> };

export const WINNING_SCORE = 52;

export function makeProfile(rowsOf: (name: TableName) => Iterable<readonly [string, object]>): Profile {
  const names = Object.keys(BLANK_ROWS) as TableName[];
  return Object.fromEntries(names.map((name) => [name, new Map(rowsOf(name))])) as unknown as Profile;
}

export const EMPTY_PROFILE: Profile = makeProfile(() => []);

export function rowOf<Name extends TableName>(profile: Profile, name: Name, key: string): Row<Name> {
  return profile[name].get(key) ?? BLANK_ROWS[name];
}

export function withRow<Name extends TableName>(
  profile: Profile,
  name: Name,
  key: string,
  change: Partial<Row<Name>>,
): Profile {
  return { ...profile, [name]: new Map(profile[name]).set(key, { ...rowOf(profile, name, key), ...change }) };
}

export function mergeProfiles(one: Profile, other: Profile): Profile {
  return makeProfile((name) => {
    const merge = (name === "ledger" ? mergeGames : greater) as (one: object, other: object) => object;
    const rows = new Map<string, object>(one[name]);
    for (const [key, row] of other[name]) rows.set(key, merge(rows.get(key) ?? row, row));
    return rows;
  });
}

/** The greater of each field, except that a win, or else the later copy, says when and whether the game ended. */
function mergeGames(one: Row<"ledger">, other: Row<"ledger">): object {
  const standing = ({ score, time, isOver }: Row<"ledger">) => ({ isWon: score === WINNING_SCORE, time, isOver });
  const { time, isOver } = greater(standing(one), standing(other));
  const others = Object.values(other);
  const fields = Object.entries(one).map(([name, value], at) => [name, greater([value], [others[at]])[0]]);
  return { ...Object.fromEntries(fields), time, isOver };
}

function greater<Fields extends object>(one: Fields, other: Fields): Fields {
  return compareLists(Object.values(one), Object.values(other)) < 0 ? other : one;
}

/** Orders two lists by the first item in which they differ. */
export function compareLists(one: readonly unknown[], other: readonly unknown[]): number {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at < 0 ? 0 : (one[at] as string) < (other[at] as string) ? -1 : 1;
}
