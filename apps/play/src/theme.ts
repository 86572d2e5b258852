import { followChoice, remember } from "./choices.ts";

const KEY = "corner-suite-theme";

/** The system's theme, until the button chooses the other. */
export function setUpTheme(game: HTMLElement, button: HTMLElement): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen: string | undefined;
  const isDark = (): boolean => (chosen ? chosen === "dark" : systemIsDark.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = chosen ?? "auto";
    game.setAttribute("theme", chosen ?? "auto");
    button.ariaPressed = `${isDark()}`;
  };
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    apply();
    remember(KEY, chosen);
  });
  systemIsDark.addEventListener("change", apply);
  followChoice(KEY, ["light", "dark"], (choice) => {
    chosen = choice;
    apply();
  });
}
