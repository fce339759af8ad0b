import {
  LAYERS_HEX,
  MODULE_HEX,
  POINTS_HEX,
  PREDICTING_HEX,
  TABLES_HEX,
} from "./generated/module.js";
import type {
  Kernels,
  LayerKernels,
  LayoutName,
  PointKernels,
  PredictingKernels,
  TableKernels,
  TableLayoutName,
} from "./signatures.js";

function instantiate<Functions>(
  hex: string,
  memory?: WebAssembly.Memory,
): Functions & WebAssembly.Exports {
  const bytes = new Uint8Array(hex.length / 2).map((_, at) =>
    Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16),
  );
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(bytes),
    memory && { env: { memory } },
  );
  return exports as Functions & WebAssembly.Exports;
}

// One instance of each per thread: calls to constant functions are the ones that engines inline.
const predicting = instantiate<PredictingKernels>(PREDICTING_HEX);

export const memory: WebAssembly.Memory = predicting.memory as WebAssembly.Memory;
/** Code that predicts calls these, so that a bundle which fits nothing can drop `kernels`. */
export const predictingKernels: PredictingKernels = predicting;
export const kernels: Kernels = /* @__PURE__ */ instantiate<Kernels>(MODULE_HEX, memory);
export const pointKernels: PointKernels = /* @__PURE__ */ instantiate<PointKernels>(
  POINTS_HEX,
  memory,
);
export const layerKernels: LayerKernels = /* @__PURE__ */ instantiate<LayerKernels>(
  LAYERS_HEX,
  memory,
);
export const tableKernels: TableKernels = /* @__PURE__ */ instantiate<TableKernels>(
  TABLES_HEX,
  memory,
);

function constantsOf<Name extends string>(exports: object): Readonly<Record<Name, number>> {
  return Object.fromEntries(
    Object.entries(exports).flatMap(([name, value]) =>
      value instanceof WebAssembly.Global ? [[name, value.value]] : [],
    ),
  ) as Record<Name, number>;
}

export const layout: Readonly<Record<LayoutName, number>> = /* @__PURE__ */ constantsOf(kernels);
export const tableLayout: Readonly<Record<TableLayoutName, number>> =
  /* @__PURE__ */ constantsOf(tableKernels);
/** The few constants that predicting needs. */
export const predictingLayout: Pick<
  typeof layout,
  Extract<LayoutName, "FREE" | `TEST_${string}`>
> = constantsOf(predicting);
