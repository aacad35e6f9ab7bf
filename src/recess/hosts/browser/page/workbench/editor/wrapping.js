// Long lines wrap, and go on further in than they began, so that Python's indentation stays plain.

import { Decoration, EditorView } from "@codemirror/view";

const FURTHER = 2; // characters
const DEEPEST = 16;
const FIRST_WORD = Decoration.mark({ class: "first-word" });

const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    const depth = Math.min(DEEPEST, line.text.search(/[^ ]|$/)) + FURTHER;
    marks.push(Decoration.line({ attributes: { style: `--hang: ${depth}ch` } }).range(line.from));
    const word = /\S+/.exec(line.text);
    if (word) marks.push(FIRST_WORD.range(line.from + word.index, line.from + word.index + word[0].length));
  }
  return Decoration.set(marks, true);
});

export const wrapping = [EditorView.lineWrapping, hanging];
