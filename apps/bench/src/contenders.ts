import { CausalError } from "@causal/core";
import { z } from "zod";
import type { Contender } from "./job.js";
import { BIN, JOB_COMMAND } from "./paths.js";
import type { ProgramName } from "./peers/catalogue.js";
import { findPeer, howToInstall } from "./peers/find.js";

export const SIDES = ["causal", "grf"] as const;

export type Side = (typeof SIDES)[number];

/** What each side measured. A side that did not run is absent. */
export type BySide<Value> = Partial<Record<Side, Value>>;

export const onlyOption = z.enum(SIDES).optional().describe("run one side: causal or grf");

export const OURS: Contender = {
  name: "causal",
  command: [process.execPath, ...process.execArgv, BIN, JOB_COMMAND],
};

/** The contenders in the order that they take their turns. */
export function findContenders(only: Side | undefined, folder: string): Map<Side, Contender> {
  const contenders = new Map<Side, Contender>();
  if (only !== "grf") contenders.set("causal", OURS);
  if (only !== "causal") contenders.set("grf", requirePeer("grf", folder));
  return contenders;
}

export function requirePeer(name: ProgramName, folder: string): Contender {
  const peer = findPeer(name, folder);
  if (!peer) throw new CausalError("unsupported", `${howToInstall(name)} Or pass --only causal.`);
  return peer;
}
