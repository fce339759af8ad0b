import type { Table } from "@causal/core";
import type { Model, Prediction } from "@causal/core/predict";
import { defineTask, type Task } from "@causal/core/runtime";

/** Predicts a batch of rows. The job shares a model file, which `open` turns into the model. */
export function predictTask(
  open: (file: Uint8Array) => Model,
): Task<Uint8Array, Table, Prediction> {
  return defineTask({
    name: "predict",
    worker: { base: import.meta.url, path: "./worker.js" },
    run: (file, table) => open(file).predict(table),
  });
}
