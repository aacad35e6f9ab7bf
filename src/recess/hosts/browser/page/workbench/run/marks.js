// Shows an answer's marks, with what was expected beside what it did.

import { make } from "../../shared/elements.js";
import { figure, markOf } from "../course/best.js";
import { breakable } from "../task/parts.js";

/** @type {Record<string, [look: string, words: string]>} As in a learner's feedback page. */
const STATES = {
  passed: ["pass", "✓ Pass"], failed: ["fail", "✗ Fail"], part: ["open", "◐ Partly"],
  "needs a look": ["open", "? Needs a look"], waiting: ["open", "… Waiting"], "teacher's": ["quiet", "– The teacher’s"],
};

/** @typedef {(check: Marks["checks"][number]) => void} ShowMe */

/** @param {Marks} marks @param {(line: number) => void} goTo @param {ShowMe} showMe */
export function marksView(marks, goTo, showMe) {
  const { isFull } = markOf(marks);
  const inShort = isFull ? "Every check here passed." : marks.passed ? "It works. See the style below." : "Not there yet.";
  const notes = [
    marks.unmarked_points && `${figure(marks.unmarked_points)} points are still to be marked.`,
    marks.provisional && "This mark is provisional: your teacher’s own check gives the mark.",
  ];
  return [
    make("h2", { className: isFull ? "pass" : "" }, `${figure(marks.points)} / ${figure(marks.max_points)}`),
    make("p", { className: "quiet" }, [inShort, ...notes].filter(Boolean).join(" ")),
    make("ul", {}, ...marks.checks.map((each) => row(each, goTo, showMe))),
  ];
}

/** @param {Marks["checks"][number]} check @param {(line: number) => void} goTo @param {ShowMe} showMe */
function row(check, goTo, showMe) {
  const { name, state, points, max_points: most, message, pictures, conversation } = check;
  const [look, words] = STATES[state === "failed" && points > 0 ? "part" : state];
  const earned = state === "passed" || state === "failed" ? figure(points) : "?";
  const score = most ? `${earned} / ${figure(most)}` : points ? figure(points) : "";
  const head = make("div", {}, make("b", { className: look }, words), make("b", {}, ...breakable(name)), make("span", {}, score));
  const item = make("li", {}, head);
  if (message !== "Passed.") item.append(make("p", {}, ...withLinks(message, goTo)));
  if (check.case) item.append(make("button", { className: "show-me", onclick: () => showMe(check) }, "Show me"));
  const figures = pictures.flatMap((svg, side) => (svg ? [shown(svg, side ? "Yours" : "Expected", name)] : []));
  if (figures.length && state !== "passed") item.append(make("div", { className: "pictures" }, ...figures));
  if (conversation.length && state !== "passed") item.append(sideBySide(conversation));
  return item;
}

/** @param {Marks["checks"][number]["conversation"]} conversation */
function sideBySide(conversation) {
  const headings = ["Expected", "Yours"].map((words) => make("th", { scope: "col" }, words));
  const rows = conversation.map((sides) => {
    const mark = sides.some((side) => side?.[2]) ? [make("span", { role: "img", ariaLabel: "differs" }, "✗")] : [];
    return make("tr", {}, make("td", { className: "fail" }, ...mark), ...sides.map(cell));
  });
  const head = make("thead", {}, make("tr", {}, make("td", {}), ...headings));
  return make("table", { className: "conversation" }, head, make("tbody", {}, ...rows));
}

/** @param {Said} said */
function cell(said) {
  const [text, typed, isWrong] = said ?? ["", null, false];
  return make("td", { className: isWrong ? "differs" : "" }, text, ...(typed === null ? [] : [make("kbd", {}, typed)]));
}

/** Makes each "line 7" a link, unless it is of another file, or "as line 7" of what was printed.
 * @param {string} text @param {(line: number) => void} goTo */
function withLinks(text, goTo) {
  return text.split(/(?<!\bas )\b([Ll]ine \d+)(?! of )\b/).map((part, place) =>
    place % 2 ? make("button", { className: "link", onclick: () => goTo(Number(part.slice(5))) }, part) : part);
}

/** Shows a picture as an image, in which nothing can run or be fetched.
 * @param {string} svg @param {string} caption @param {string} name */
function shown(svg, caption, name) {
  const whole = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif"');
  const image = make("img", { alt: `${caption}: ${name}`, src: `data:image/svg+xml,${encodeURIComponent(whole)}` });
  if (svg.startsWith('<svg class="wide"')) image.className = "wide-picture";
  return make("figure", {}, make("figcaption", {}, caption), image);
}
