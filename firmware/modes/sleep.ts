import type { Mode, Toy } from "../game/toy.ts";
import { HOLD_TIMER, SOUND_TIMER } from "../hal.ts";

/** Dark and stopped until a press, which only brings back what was showing, or the game if that was the menu. */
export const sleepMode = (toy: Toy): Mode => {
  const hal = toy.hal;
  const before = toy.mode;
  return {
    screen: "asleep",
    draw: () => {
      hal.cancel(HOLD_TIMER);
      hal.cancel(SOUND_TIMER);
      hal.tone(0);
      hal.powerLeds(false);
      toy.saves.now();
      toy.saves.makeRoom();
      toy.keys.sleepUntilPress(() => (before.screen === "menu" ? toy.resume() : toy.enter(before)));
    },
    exit: () => {
      toy.keys.sleepUntilPress();
      hal.powerLeds(true);
    },
  };
};
