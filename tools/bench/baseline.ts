/** The toy to beat, as a tutorial would write it: on a press it scans every row, and redraws an array cell by cell. */
export const BASELINE_PROGRAM = `
var rows = [B10, B1, A7, A6, A5];
var columns = [B3, B4, B5, B13, B14];
var lights = [];
var held = [];
var leds = new Uint8Array(75);

function toggle(x, y) {
  if (x >= 0 && x < 5 && y >= 0 && y < 5) lights[y * 5 + x] = !lights[y * 5 + x];
}

function draw() {
  for (var y = 0; y < 5; y++) {
    for (var x = 0; x < 5; x++) {
      var led = y * 5 + (y % 2 ? 4 - x : x);
      var on = lights[y * 5 + x];
      leds[led * 3] = on ? 20 : 0;
      leds[led * 3 + 1] = on ? 60 : 0;
      leds[led * 3 + 2] = 0;
    }
  }
  require("neopixel").write(B15, leds);
}

function scan() {
  var changed = false;
  for (var x = 0; x < 5; x++) {
    digitalWrite(columns, 31 ^ (16 >> x));
    for (var y = 0; y < 5; y++) {
      var down = !digitalRead(rows[y]);
      if (down && !held[y * 5 + x]) {
        toggle(x, y);
        toggle(x - 1, y);
        toggle(x + 1, y);
        toggle(x, y - 1);
        toggle(x, y + 1);
        changed = true;
      }
      held[y * 5 + x] = down;
    }
  }
  digitalWrite(columns, 0);
  if (changed) draw();
  listen();
}

function listen() {
  rows.forEach(function (pin) {
    setWatch(function () { clearWatch(); scan(); }, pin, { edge: "both" });
  });
}

for (var i = 0; i < 25; i++) lights[i] = held[i] = false;
columns.forEach(function (pin) { pinMode(pin, "opendrain"); digitalWrite(pin, 0); });
rows.forEach(function (pin) { pinMode(pin, "input_pullup"); });
digitalWrite(B8, 1);
SPI2.setup({ baud: 3200000, mosi: B15 });
draw();
listen();
`;
