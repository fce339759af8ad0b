import { serveTasks } from "@causal/core/runtime";
import { boostTask } from "./boosting/rounds.js";
import { linearTask } from "./linear/task.js";

serveTasks([linearTask, boostTask]);
