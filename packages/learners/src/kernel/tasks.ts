import { defineTask } from "@causal/core/runtime";
import { worker } from "../worker-entry.js";
import { type Expansion, evaluate } from "./expansion.js";
import { type Basis, sumMoments } from "./low-rank.js";
import { type Sample, takeRows } from "./sample.js";
import { shortlist } from "./shortlist.js";
import { type ExactJob, type FoldsJob, fitExact, fitFolds } from "./solve.js";
import { type EvidenceSearch, searchEvidence } from "./tune-evidence.js";
import { type HeldOutSearch, searchHeldOut } from "./tune-held-out.js";

/** Some rows of one fold. */
export interface Part {
  readonly fold: number;
  readonly rows: Int32Array;
}

export const kernelTasks = {
  shortlist: defineTask({
    name: "kernel-shortlist",
    worker,
    run: (_: null, sample: Sample) => shortlist(sample),
  }),
  evidence: defineTask({
    name: "kernel-evidence",
    worker,
    run: (_: null, search: EvidenceSearch) => searchEvidence(search),
  }),
  heldOut: defineTask({
    name: "kernel-held-out",
    worker,
    run: (_: null, search: HeldOutSearch) => searchHeldOut(search),
  }),
  exact: defineTask({
    name: "kernel-exact",
    worker,
    run: (_: null, job: ExactJob) => fitExact(job),
  }),
  moments: defineTask({
    name: "kernel-moments",
    worker,
    run: ({ basis, sample }: { basis: Basis; sample: Sample }, { rows }: Part) =>
      sumMoments(basis, sample, rows),
  }),
  folds: defineTask({
    name: "kernel-folds",
    worker,
    run: (_: null, job: FoldsJob) => fitFolds(job),
  }),
  scores: defineTask({
    name: "kernel-scores",
    worker,
    run: (
      { expansions, sample }: { expansions: Expansion[]; sample: Sample },
      { fold, rows }: Part,
    ) => evaluate(expansions[fold], takeRows(sample.x, rows)).values,
  }),
};
