// The page's events, turned into the arcade's. Presses come from the real buttons in controls.js.

import { wake } from "./audio.js";

const FIELD_KEYS = ["enter", "escape", "up", "down"]; // a text field keeps the others

/** @param {HTMLElement} stage @param {Send} send */
export function listen(stage, send) {
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, { capture: true });

  /** @param {string} phase @returns {(event: PointerEvent) => void} */
  const pointer = (phase) => (event) => {
    const { left, top } = stage.getBoundingClientRect();
    if (event.isPrimary) send(["pointer", phase, event.clientX - left, event.clientY - top]);
  };
  stage.addEventListener("pointerdown", pointer("down"));
  stage.addEventListener("pointermove", pointer("move"));
  stage.addEventListener("pointerup", pointer("gone"));
  stage.addEventListener("pointerleave", pointer("gone"));

  addEventListener("keydown", (event) => {
    const name = event.key === " " ? "space" : event.key.toLowerCase().replace("arrow", "");
    const typing = event.target instanceof HTMLInputElement;
    const ours = FIELD_KEYS.includes(name) || (!typing && /^(left|right|space|[a-z0-9])$/.test(name));
    // Safari ends an input method's composition before it reports the key, as code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (!ours || composing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) send(["key", name]);
  });
  addEventListener("keyup", (event) => {
    // Firefox would click the focused button as well.
    if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
  });

  addEventListener("blur", () => send(["hidden"]));
  addEventListener("focus", () => send(["shown"]));
  addEventListener("pagehide", () => send(["hidden"]));
  document.addEventListener("visibilitychange", () => send([document.hidden ? "hidden" : "shown"]));
}
