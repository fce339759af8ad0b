import { serveTasks } from "@causal/core/runtime";
import { boostTask } from "./boosting/rounds.js";
import { kernelTasks } from "./kernel/tasks.js";
import { linearTask } from "./linear/task.js";
import { blendTask } from "./stack/convex-weights.js";
import { curvesTask } from "./stack/fit-curves.js";

serveTasks([blendTask, curvesTask, linearTask, boostTask, ...Object.values(kernelTasks)]);
