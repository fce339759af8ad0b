// Where the tests of the `data` project find real data. Each is skipped without its files.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const beside = fileURLToPath(new URL("../../shared/data/upstream", import.meta.url));

export const DATA_FOLDER: string = resolve(process.env.CAUSAL_DATA_DIR || beside);
export const SAMPLES_FOLDER: string = resolve(DATA_FOLDER, "../samples");
