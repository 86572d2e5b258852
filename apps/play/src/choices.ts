/** What the page has kept under this key. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // It lasts until the page is left.
  }
}

/** Applies the player's choice, now and whenever another tab makes one. Undefined is none of the options. */
export function followChoice(key: string, options: readonly string[], apply: (choice?: string) => void): void {
  const follow = (): void => apply(options.find((option) => option === recall(key)));
  addEventListener("storage", (event) => event.key === key && follow());
  // A page that comes back from the browser's history has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && follow());
  follow();
}
