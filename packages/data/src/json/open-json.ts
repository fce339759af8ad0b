import { unifyLineEnds } from "../csv/parse-rows.js";
import { FileLabel } from "../file-label.js";
import { peek } from "../iterate.js";
import type { Settings } from "../read-options.js";
import type { Frame } from "../sheet.js";
import { documentFrame } from "./document-frame.js";
import { listFrame } from "./list-frame.js";
import { parseValue } from "./parse-value.js";
import type { JsonObject, RecordBlock } from "./record-frame.js";
import { ValueSplitter } from "./split-values.js";

/** Opens JSON or JSON Lines. Rows in a list or on lines are streamed; one object is parsed whole. */
export async function openJson(text: AsyncIterable<string>, settings: Settings): Promise<Frame> {
  const file = new FileLabel(settings.name);
  const splitter = new ValueSplitter(file, settings);

  async function* blocks(): AsyncGenerator<RecordBlock> {
    let count = 0;
    for await (const piece of unifyLineEnds(text)) {
      const values = splitter.push(piece);
      const { isList } = splitter;
      const records = values.map((value, at) =>
        parseValue(value, !isList && count + at === 0, file),
      );
      // A list may be written on one line, so its rows are counted instead.
      const numbers = values.map(({ line }, at) => (isList ? count + at + 1 : line));
      count += values.length;
      if (values.length > 0) yield { records, numbers };
    }
    splitter.end();
  }

  const { head, all } = await peek(blocks(), 2, ({ records }) => records.length);
  const [first, second] = head.flatMap(({ records }) => records);
  const isDocument = !splitter.isList && first !== undefined && second === undefined;
  const frame = isDocument ? await documentFrame(first as JsonObject, settings) : undefined;
  return frame ?? listFrame(all, splitter.isList ? "row" : "line", settings);
}
