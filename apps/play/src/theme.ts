const KEY = "corner-suite-theme";

/** The system's theme, until the button chooses the other. */
export function setUpTheme(game: HTMLElement, button: HTMLElement): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = storedTheme();
  const isDark = (): boolean => (chosen ? chosen === "dark" : systemIsDark.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = chosen ?? "auto";
    game.setAttribute("theme", chosen ?? "auto");
    button.ariaPressed = `${isDark()}`;
  };
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    apply();
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // The choice lasts until the page is left.
    }
  });
  systemIsDark.addEventListener("change", apply);
  apply();
}

function storedTheme(): string | undefined {
  try {
    return ["light", "dark"].find((theme) => theme === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}
