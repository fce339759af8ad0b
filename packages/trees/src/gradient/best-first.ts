import type { Random } from "@causal/core/runtime";
import type { Choice, SplitFinder } from "../split-finder.js";
import { testColumn } from "../tree.js";
import type { Frontier, OpenNode } from "./frontier.js";
import type { Order } from "./order.js";

/** Splits the leaf that gains most, until there are enough (Shi 2007; Ke and others 2017). */
export function bestFirst(
  frontier: Frontier,
  finder: SplitFinder,
  mostLeaves: number,
  maxDepth: number,
): Order {
  return (plant, random: Random) => {
    const waiting: { node: OpenNode; choice: Choice; gain: number }[] = [];
    const examine = (node: OpenNode): void => {
      if (!finder.find(frontier.address(node.start), node.count, true, random)) return;
      const choice = finder.keep();
      const gain = choice.gain - frontier.overstatement(node);
      if (!(gain > 0)) return;
      // Ascending, so that the next to split is the last.
      const place = waiting.findLastIndex((other) => other.gain < gain) + 1;
      waiting.splice(place, 0, { node, choice, gain });
    };
    const leaves = new Set([plant(examine)]);
    for (let next = waiting.pop(); next && leaves.size < mostLeaves; next = waiting.pop()) {
      const { node, choice, gain } = next;
      const goesOn = leaves.size + 1 < mostLeaves && node.depth + 1 < maxDepth;
      const children = frontier.split(node, choice, goesOn ? examine : undefined);
      if (!children) continue;
      frontier.gains[testColumn(choice.test)] += gain;
      leaves.delete(node);
      leaves.add(children[0]).add(children[1]);
    }
    return [...leaves];
  };
}
