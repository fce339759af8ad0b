import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

// One build for every package: each export of its manifest, plus its worker and bin, is an entry.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const exported = Object.values<Record<string, string>>(manifest.exports ?? {}).map(
  (conditions) => conditions["causal-source"],
);

/**
 * A library that source imports from `devDependencies` is built in. That is for @stdlib, whose few
 * functions come in 200 files that every process and worker would load. Their licences go with them.
 */
function listLicenses(inputs: readonly string[]): void {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@.+?\/)?.+?\//) ?? []);
  const files = [...new Set(folders)].flatMap((folder) => [`${folder}NOTICE`, `${folder}LICENSE`]);
  const texts = new Set(files.filter(existsSync).map((file) => readFileSync(file, "utf8")));
  if (texts.size === 0) return;
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/licenses.txt", [...texts].join("\n\n"));
}

export default defineConfig({
  entry: [...exported, ...["src/worker.ts", "src/bin.ts"].filter((file) => existsSync(file))],
  // Declarations take most of a build's time, and running an app needs none.
  dts: exported.length > 0 && !process.env.CAUSAL_SKIP_TYPES && { entry: exported },
  tsconfig: "../../tsconfig.base.json",
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  esbuildPlugins: [
    {
      name: "list-licenses",
      setup: (build) =>
        build.onEnd(({ metafile }) => listLicenses(Object.keys(metafile?.inputs ?? {}))),
    },
  ],
});
