// Compiles assembly/ and inlines the module's bytes, so that bundlers need no configuration.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// 64 MB to start with, which costs nothing until touched. Growing detaches the old buffer, and
// after the first detachment V8 checks every typed array access for it.
const flags = "-O3 --runtime stub --enable simd --noAssert --initialMemory 1024".split(" ");

async function compile(entry, ...more) {
  let binary;
  const { error } = await asc.main([entry, "--outFile", "kernels.wasm", ...flags, ...more], {
    stderr: process.stderr,
    // Helpers are inlined, so that their flag arguments fold away. The decorator that asks for it is
    // not valid TypeScript, so it is added here to every function that a file does not export.
    readFile: (name) =>
      existsSync(name) ? readFileSync(name, "utf8").replace(/^function /gm, "@inline $&") : null,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw error;
  // Once gzipped, hexadecimal is smaller than base64.
  return binary.toString("hex");
}

// The first module owns the memory, and the others share it.
const predicting = await compile("assembly/predicting.ts");
const whole = await compile("assembly/index.ts", "--importMemory");
const layers = await compile("assembly/layers.ts", "--importMemory");
const points = await compile("assembly/points.ts", "--importMemory");
const tables = await compile("assembly/tables.ts", "--importMemory");
mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/module.ts",
  `export const PREDICTING_HEX: string = "${predicting}";
export const LAYERS_HEX: string = "${layers}";
export const POINTS_HEX: string = "${points}";
export const TABLES_HEX: string = "${tables}";
export const MODULE_HEX: string = "${whole}";
`,
);
