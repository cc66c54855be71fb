import { expect, test } from "vitest";
import { Bench, type Diodes, type Faults } from "../../../sim/pico/index.ts";
import { bootedBench, expectNear } from "./support.ts";

/** Lists are reversed because Espruino puts the first pin in the highest bit. */
const PINS = "var R=[B14,A8,B5,B4,B3],C=[B10,B1,A7,A6,A5];C.forEach(p=>p.mode('input_pulldown'));";
const SCAN = "[4,3,2,1,0].map(r=>{R[r].mode('output');R[r].set();var v=digitalRead(C);R[r].mode('input');return v})";

test("three keys make a ghost only without diodes, and reversed diodes block", () => {
  const expected: [Diodes, number[]][] = [
    ["row-to-column", [3, 1, 0, 0, 0]],
    ["none", [3, 3, 0, 0, 0]],
    ["column-to-row", [0, 0, 0, 0, 0]],
  ];
  for (const [diodes, rows] of expected) {
    const bench = bootedBench({ diodes });
    [
      [0, 0],
      [0, 1],
      [1, 0],
    ].forEach(([row, column]) => bench.press(row, column));
    expect(bench.evaluate(PINS + SCAN)).toEqual(rows);
    expect(bench.shorts).toEqual([]);
  }
});

test.each<[Faults, number[]]>([
  [{ deadKeys: [[0, 1]] }, [1, 3, 0, 0, 0]],
  [{ brokenRows: [1] }, [3, 0, 0, 0, 0]],
  [{ brokenColumns: [0] }, [2, 2, 0, 0, 0]],
  [{ reversedDiodes: [[1, 1]] }, [3, 1, 0, 0, 0]],
])("with four keys down, the fault %j hides its own", (faults, rows) => {
  const bench = bootedBench({ faults });
  for (const row of [0, 1]) for (const column of [0, 1]) bench.press(row, column);
  expect(bench.evaluate(PINS + SCAN)).toEqual(rows);
});

test("a reversed diode conducts the other way", () => {
  const bench = bootedBench({ faults: { reversedDiodes: [[0, 0]] } });
  bench.press(0, 0);
  expect(bench.evaluate("B3.mode('input_pulldown');A5.set();B3.read()")).toBe(true);
});

test("the menu key grounds its pin", () => {
  const bench = bootedBench({ menuPin: "A0" });
  expect(bench.evaluate("A0.mode('input_pullup');A0.read()")).toBe(true);
  bench.setMenuKey(true);
  expect(bench.evaluate("A0.read()")).toBe(false);
  bench.setMenuKey(false);
  expect(bench.evaluate("A0.read()")).toBe(true);
});

test("push-pull rows short through two keys only without diodes", () => {
  for (const diodes of ["none", "row-to-column"] as const) {
    const bench = bootedBench({ diodes });
    bench.evaluate("B3.set();B4.reset()");
    bench.press(0, 2);
    bench.press(1, 2);
    bench.release(1, 2, { afterMs: 5 });
    bench.runFor(10);
    const shorts = bench.shorts.map(({ high, low, startMs, endMs }) => [high, low, Math.round(endMs! - startMs)]);
    expect(shorts).toEqual(diodes === "none" ? [["B3", "B4", 5]] : []);
  }
});

test("open-drain rows work with pull-ups", () => {
  const bench = bootedBench({ diodes: "column-to-row" });
  bench.press(0, 0);
  expect(bench.evaluate("A5.mode('input_pullup');B3.mode('opendrain');[0,1].map(v=>(B3.write(v),A5.read()))")).toEqual([
    false,
    true,
  ]);
});

test("bounce and BTN1 reach setWatch", () => {
  const bench = bootedBench();
  bench.evaluate(
    `${PINS}B3.set();var n=[0,0];[A5,BTN1].forEach((p,i)=>setWatch(()=>n[i]++,p,{repeat:true,edge:"rising",debounce:0}))`,
  );
  bench.press(0, 0, { bounceMs: 5 });
  bench.setButton(true);
  bench.runFor(20);
  expect(bench.evaluate("n")).toEqual([4, 1]);
});

test("a key wakes the chip from stop mode", () => {
  const bench = bootedBench();
  bench.evaluate(`${PINS}B5.set();setWatch(()=>LED2.set(),B1,{edge:"rising"});setDeepSleep(1)`);
  bench.runFor(2000);
  expect(bench.state).toBe("stop");
  bench.press(2, 3);
  expect(bench.runUntil(() => bench.pin("B12") === "high", 10)).toBe(true);
});

test("decodes LED frames and follows their power switch", () => {
  const bench = bootedBench({ ledPower: { pin: "A4", onLevel: 1 } });
  const write = `require("neopixel").write(B15,new Uint8Array(75).map((_,i)=>i*3+1))`;
  bench.evaluate(`${write};A4.set();${write};A4.set()`);
  expect(bench.frames.map(({ powered }) => powered)).toEqual([false, true]);
  const { bytes, startMs, endMs, pulsesNs } = bench.frames[1];
  expect([...bytes]).toEqual(Array.from({ length: 75 }, (_, i) => i * 3 + 1));
  expect([pulsesNs.zeroHigh, pulsesNs.oneHigh]).toEqual([
    { min: 381, max: 381 },
    { min: 762, max: 762 },
  ]);
  expectNear(endMs - startMs, (600 * 4) / 2625, 0.005);
  expect(bench.pixels[1]).toEqual([13, 10, 16]);
  bench.evaluate("A4.reset()");
  expect(bench.pixels[1]).toEqual([0, 0, 0]);
});

test("hears tones", () => {
  const bench = bootedBench();
  bench.evaluate("analogWrite(B13,0.5,{freq:440});var t=getTime()+0.05;while(getTime()<t);B13.reset()");
  expect(bench.tones.length).toBe(1);
  const [{ hz, duty, startMs, endMs }] = bench.tones;
  expectNear(hz, 440, 1);
  expectNear(duty, 0.5, 0.01);
  expectNear(endMs! - startMs, 50, 2);
});

test("refuses impossible wiring and keys", () => {
  expect(() => new Bench({ piezoPin: "B3" })).toThrow(/two things/);
  expect(() => new Bench({ ledPin: "A0" })).toThrow(/MOSI/);
  expect(() => bootedBench().press(5, 0)).toThrow(/No key/);
});
