import { serveTasks } from "@causal/core/runtime";
import { boostTask } from "./boosting/rounds.js";
import { kernelTasks } from "./kernel/tasks.js";
import { linearTask } from "./linear/task.js";

serveTasks([linearTask, boostTask, ...Object.values(kernelTasks)]);
