// Lists an exercise's parts with their points, ticked as they pass.

import { make } from "../../shared/elements.js";
import { figure } from "../course/best.js";

/** @param {TaskWords["parts"]} parts @param {LastCheck | undefined} last @param {boolean} hasChanged */
export function partsView(parts, last, hasChanged) {
  const rows = parts.map(([name, most]) => {
    const [, state, points] = last?.parts.find(([checked]) => checked === name) ?? [];
    const [sign, meaning] = state === "passed" ? ["✓", "Passed"] : state === "teacher's" ? ["–", "For your teacher to mark"] : ["○", "To do"];
    const tick = make("span", { className: state === "passed" ? "pass" : "", title: meaning }, sign);
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", meaning);
    const worth = `${figure(most)} ${most === 1 ? "point" : "points"}`;
    const isMarked = state === "passed" || state === "failed";
    return make("li", {}, tick, make("span", {}, ...breakable(name)), make("span", {}, isMarked ? `${figure(points ?? 0)} of ${worth}` : worth));
  });
  const note = !last ? "Press Check to tick off those that pass." : hasChanged ? "These ticks are for older code. Press Check again." : "";
  return [make("h3", {}, "Parts"), make("ul", { className: hasChanged ? "older" : "" }, ...rows), make("p", { className: "quiet" }, note)];
}

/** Lets a long name, such as a method's, wrap after a dot or an underscore. @param {string} name */
export const breakable = (name) => (name.match(/[._]*[^._]+[._]*|[._]+/g) ?? []).flatMap((piece) => [piece, make("wbr")]);
