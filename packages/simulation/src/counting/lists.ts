export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function addLists(first: readonly number[], second: readonly number[]): number[] {
  return first.map((value, index) => value + second[index]);
}

export function totalOf(list: readonly number[]): number {
  return list.reduce((sum, value) => sum + value, 0);
}
