import { serveTasks } from "@causal/core/runtime";
import { boostTask } from "./boosting/rounds.js";

serveTasks([boostTask]);
