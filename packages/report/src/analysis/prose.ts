// Sets the plain text of the findings, which also goes to a terminal, in a page's typography.
import { text } from "../figure.js";
import { type Block, html } from "../markup.js";
import { LONGEST, shorten } from "./limits.js";

/** A name in quotes as JSON writes it, an option in backticks, or the hyphen of a negative number. */
const MARKED = /("(?:[^"\\]|\\.)*"|`[^`]*`|(?<=^|[\s(])-(?=\d))/;

export function named(name: string): string {
  return `“${shorten(name)}”`;
}

/** For text that goes where there is no markup, such as a chart's label. */
export function typeset(given: string, longest: number): string {
  return pieces(given, longest).join("");
}

export function prose(given: string, longest: number = LONGEST.paragraph): Block {
  return html`${pieces(given, longest).map(markUp)}`;
}

/** Each sentence starts a line. A full stop inside a name does not. */
export function sentenceLines(given: string): Block {
  const broken = pieces(given, LONGEST.paragraph).map((piece, index) =>
    index % 2 === 0 ? piece.replaceAll(". ", ".\n") : piece,
  );
  return html`${broken.map(markUp)}`;
}

function markUp(piece: string, index: number): Block | string {
  const isOption = index % 2 === 1 && piece.startsWith("`");
  return isOption ? html`<code>${piece.slice(1, -1)}</code>` : piece;
}

/** Every second piece is one that `MARKED` matched. */
function pieces(given: string, longest: number): string[] {
  return text
    .parse(shorten(given, longest))
    .split(MARKED)
    .map((piece, index) => {
      if (index % 2 === 0 || piece.startsWith("`")) return piece;
      return piece === "-" ? "−" : `“${piece.slice(1, -1).replace(/\\(["\\])/g, "$1")}”`;
    });
}
