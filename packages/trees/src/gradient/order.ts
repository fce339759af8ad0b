import type { Random } from "@causal/core/runtime";
import type { Examine, OpenNode } from "./frontier.js";

/** An order of growth. It plants the root, splits nodes, and returns those left as leaves. */
export type Order = (plant: (examine: Examine) => OpenNode, random: Random) => OpenNode[];
