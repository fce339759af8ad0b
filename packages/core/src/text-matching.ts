// When two spellings are the same name or level.

/** The form in which names and levels are compared when they are not spelt identically. */
export function foldText(text: string): string {
  return text.trim().normalize("NFC").toLowerCase();
}

/**
 * Finds text among candidates: by its exact spelling, or else by the one candidate that differs
 * only in case or padding. Gives -1 when there is none, or several.
 */
export function textMatcher(candidates: readonly string[]): (text: string) => number {
  const exact = new Map(candidates.map((candidate, index) => [candidate, index]));
  let folded: Map<string, number> | undefined;
  return (text: string): number => {
    const index = exact.get(text);
    if (index !== undefined) return index;
    if (!folded) {
      folded = new Map();
      for (const [position, candidate] of candidates.entries()) {
        const key = foldText(candidate);
        folded.set(key, folded.has(key) ? -1 : position);
      }
    }
    return folded.get(foldText(text)) ?? -1;
  };
}

/** Whether each word is in lower case, in capitals or capitalised, as people type words. */
export function hasOrdinaryCase(text: string): boolean {
  return !text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .some((word) => /\p{Ll}/u.test(word) && /.\p{Lu}/u.test(word));
}

/** Whether labels are codes such as 001aB, in which the case of a letter has meaning. */
export function areCaseSensitive(labels: readonly string[]): boolean {
  return 2 * labels.filter((label) => !hasOrdinaryCase(label)).length > labels.length;
}

/** Whether a level may be found under another letter case. */
export function levelsIgnoreCase(levels: readonly string[]): boolean {
  return !areCaseSensitive(levels) && new Set(levels.map(foldText)).size === levels.length;
}

const LEADING_ZEROS = /^0+(?=\d+$)/;

/**
 * `textMatcher` for the levels of a category. Where case tells them apart, it must match too. Where
 * none has leading zeros, they may have been read as numbers, and 007 finds 7.
 */
export function levelMatcher(levels: readonly string[]): (text: string) => number {
  const exact = new Map(levels.map((level, index) => [level, index]));
  const keepsZeros = levels.some((level) => LEADING_ZEROS.test(level));
  let findOther: ((text: string) => number) | undefined;
  return (text: string): number => {
    const bare = keepsZeros ? text.trim() : text.trim().replace(LEADING_ZEROS, "");
    const index = exact.get(text) ?? exact.get(bare);
    if (index !== undefined) return index;
    findOther ??= levelsIgnoreCase(levels) ? textMatcher(levels) : (): number => -1;
    return findOther(text);
  };
}

/** Orders text by code unit, which unlike a locale's order is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
