import {
  CausalError,
  type ErrorCode,
  isCausalError,
  type MemoryLimit,
  quote,
  type RowOrigin,
  requireMemory,
} from "@causal/core";

/**
 * Text, whose meaning is still to be found, or a value whose type the file states. Anything else
 * that a format can hold, such as a list, is refused when its column is read.
 */
export type Cell = string | number | bigint | boolean | object | null | undefined;

/** Consecutive rows of cells. Rows in which every cell is blank have been left out. */
export interface RowBlock<Value extends Cell = Cell> {
  readonly rows: readonly (readonly Value[])[];
  /** Where each row starts in the file, counted from 1. */
  readonly numbers: readonly number[];
}

interface Layout {
  readonly unit: RowOrigin["unit"];
  /** Whether the text 1.234 is a fraction, unless the file shows otherwise. */
  readonly favoursPoint: boolean;
}

/** What a format provides whose header has to be found among its rows. */
export interface Sheet extends Layout {
  /** What separates the cells, in a format that has such a thing. */
  readonly delimiter?: string;
  readonly blocks: AsyncIterable<RowBlock>;
}

/** Consecutive rows of data, column by column. */
export interface ColumnBlock {
  readonly numbers: ArrayLike<number>;
  column(position: number): ArrayLike<Cell>;
}

/** What a format provides that names its columns, and what a sheet becomes below its header. */
export interface Frame extends Layout {
  /** By position. A column without a name has "", and is never read. */
  readonly names: readonly string[];
  /** Where the names stand, in a sheet. */
  readonly headerLine?: number;
  /** If the file states it beforehand. */
  readonly rowCount?: number;
  /** The rows, of which only the columns at these positions will be asked for. */
  read(positions: readonly number[]): AsyncIterable<ColumnBlock>;
}

/** So many row numbers, from `first` on. */
export function rowNumbers(first: number, count: number): Uint32Array {
  return new Uint32Array(count).map((_, index) => first + index);
}

/** Words the messages about one file. */
export class FileLabel {
  /** Opens a sentence. */
  readonly subject: string;
  private readonly suffix: string;
  private readonly unit: RowOrigin["unit"];

  constructor(name?: string, unit: RowOrigin["unit"] = "line") {
    this.subject = name === undefined ? "The file" : `The file ${quotePath(name)}`;
    this.suffix = name === undefined ? "" : ` of ${quotePath(name)}`;
    this.unit = unit;
  }

  /** `line 12 of "trial.csv"`. */
  at(number: number): string {
    return `${this.unit} ${number}${this.suffix}`;
  }

  refuse(code: ErrorCode, predicate: string): CausalError {
    return new CausalError(code, `${this.subject} ${predicate}`);
  }

  /** The error for whatever a format's library has thrown. */
  damaged(format: string, cause: unknown): CausalError {
    if (isCausalError(cause)) return cause;
    const reason = quote(cause instanceof Error ? cause.message : cause);
    const message = `${this.subject} cannot be read as ${format} (${reason}). It may be damaged or incomplete: copy or export it again.`;
    return new CausalError("invalid-file", message, { cause });
  }

  /** Refuses a file of which the `part` that is known so far, such as "500 rows", is too much. */
  requireMemory(limit: MemoryLimit, bytes: number, part: string, remedy: string): void {
    requireMemory(limit, bytes, `Reading ${part}${this.suffix}`, remedy);
  }

  tooLarge(limit: number, what: string, remedy: string): CausalError {
    const amount = limit.toLocaleString("en-US");
    return this.refuse("too-large", `has more than ${amount} ${what}, the limit. ${remedy}`);
  }
}

const LONGEST_PATH = 59;

/** Cuts a long path at its start, since its end is what tells files apart. */
export function quotePath(path: string): string {
  return quote(path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path);
}

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" ? cell.trim() === "" : cell === null || cell === undefined;
}

/** A cell as a CSV file would have it. */
export function cellText(cell: Cell): string {
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof cell === "object") return cell === null ? "" : quote(cell);
  return cell === undefined || Number.isNaN(cell) ? "" : String(cell);
}
