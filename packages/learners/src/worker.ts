import { serveTasks } from "@causal/core/runtime";

serveTasks([]);
