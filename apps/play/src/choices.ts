/** What the player has chosen under this key before, if it is still one of the options. */
export function choiceOf(key: string, options: readonly string[]): string | undefined {
  try {
    return options.find((option) => option === localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

export function remember(key: string, choice: string): void {
  try {
    localStorage.setItem(key, choice);
  } catch {
    // The choice lasts until the page is left.
  }
}
