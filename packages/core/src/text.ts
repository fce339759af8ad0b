const LONGEST_QUOTE = 60;

/** What a terminal acts on, the line feed aside: controls, and marks that reverse the text. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text that a terminal shows and does not obey. Its escapes are also valid in a JSON string. */
export function printable(text: string): string {
  const spell = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(UNPRINTABLE, spell);
}

/** A value as it appears in a message: text is quoted, escaped and cut short. */
export function quote(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Date) return "a date";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return printable(JSON.stringify(shown));
}

export function quoteList(values: readonly unknown[], limit: number = 12): string {
  const shown = values.slice(0, limit).map(quote).join(", ");
  return values.length > limit ? `${shown} and ${values.length - limit} more` : shown;
}

/** "1 row", "1,200 rows". */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function joined(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join();
}

/** A URL that was typed in the wrong place is quoted back, and must not bring its password. */
export function hideRedisUrls(message: string): string {
  return message.replace(/(?<=["'=]rediss?:\/\/)\S*[^\s"'.]/gi, "…");
}
