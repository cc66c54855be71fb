/** What each key does while the menu is open, from A1 to E5. */
export const MENU_LABELS: readonly (readonly string[])[] = [
  ["New", "Retry", "Undo", "Hint", "X-ray"],
  ["Free play", "Campaign", "Editor", "Scores", "Key test"],
  ["classic", "torus", "cross", "lit", "three"],
  ["1", "2", "3", "4", "5"],
  ["Size", "Brightness", "Sound", "Sleep", "Back"],
];

/** What each row of the menu is about. */
export const MENU_ROW_TITLES: readonly string[] = ["this puzzle", "mode", "rule", "difficulty", "toy"];
