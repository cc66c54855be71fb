// Figures from outside this project's code. docs/mathematics.md gives their sources.

/** How many 5×5 boards have par 0, 1, 2 and so on. */
export const BOARDS_AT_PAR = {
  classic: [
    1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670, 82614, 7350,
  ],
  torus: [1, 25, 300, 2300, 11775, 36571, 51540, 26640, 1920],
  cross: [1, 25, 300, 2300, 12442, 49402, 145824, 317136, 493505, 525929, 363348, 150868, 33156, 2916],
  lit: [
    1, 25, 260, 1568, 6612, 22066, 62140, 152604, 329630, 622095, 1008874, 1380931, 1556044, 1411998, 1022081, 563010,
    205885, 39944, 2773, 63, 4,
  ],
};

/** By size, from 3. */
export const NULLITY = {
  classic: [0, 4, 2, 0, 0, 0, 8, 0],
  torus: [4, 0, 8, 8, 0, 0, 4, 16],
  cross: [0, 4, 4, 0, 0, 2],
  three: [0, 2, 3, 0, 0, 4, 2, 0],
};
export const CLASSIC_PAR_OF_ALL_LIT = [5, 4, 15, 28, 33, 40, 25, 44];

/** For sizes 3, 4 and 5. */
export const HIGHEST_PAR = { classic: [9, 7, 15], torus: [3, 16, 8], cross: [9, 8, 13] };

export const CLASSIC_QUIET_PATTERNS = ["01110/10101/11011/10101/01110", "10101/10101/00000/10101/10101"];
