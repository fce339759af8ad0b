export const INK = "#1c2430";
export const MUTED = "#5b6573";
export const RULE = "#dde1e7";
export const LINK = "#9aa3af";
/** Marks that may be noise. It keeps a contrast of 3 to 1 with the page. */
const GREY = "#77818f";
export const PANEL = "#f4f6f9";
export const NAVY = "#16304f";
export const RED = "#a32a20";
export const BLUE = "#1f63b5";
export const ORANGE = "#d0620e";

/** For what a reader should be wary of. */
export const AMBER = { line: "#b97a00", wash: "#fdf6e5", text: "#7a4f00" } as const;

/** Neighbours differ in lightness as well as in hue. */
export const SERIES_COLOURS: readonly string[] = [
  BLUE,
  ORANGE,
  "#12805c",
  "#c45fa6",
  "#3d4450",
  "#d9a400",
  "#56aee0",
  "#8a2f2f",
];

/** Colours repeat once they run out. A muted chart has its first series in grey. */
export function seriesColour(index: number, muted: boolean): string {
  return muted && index === 0 ? GREY : SERIES_COLOURS[index % SERIES_COLOURS.length];
}

/** These fonts share their letter widths, so that text fits the room estimated for it. */
export const FONT = "Helvetica, Arial, Liberation Sans, sans-serif";
export const FONT_SIZE = 13;

/**
 * A chart is drawn at both widths and the stylesheet shows the one that fits, because a wide
 * drawing scaled to a phone has unreadable text. Panels are narrow everywhere, and wrap.
 */
export const WIDTH = { wide: 840, narrow: 340, panel: 290 } as const;
