import { serveTasks } from "@causal/core/runtime";
import { loadModel, type Model, predictors } from "./predict.js";
import { predictTask } from "./predict-task.js";

// Each file that is scored gets workers of its own, so a worker only ever sees one model.
let model: Model | undefined;

serveTasks([predictTask((file) => (model ??= loadModel(file.slice(), predictors)))]);
