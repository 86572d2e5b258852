import "./bench-app.ts";

try {
  // The game's page has the button that chooses a theme.
  document.documentElement.dataset.theme = localStorage.getItem("corner-suite-theme") ?? "auto";
} catch {
  // Without storage, the system's theme stands.
}
