import { findImage } from "../../sim/pico/host/find-image.ts";

/** Stops the whole run with one message, where otherwise every test would fail with it. */
export default function requireImage(): void {
  findImage();
}
