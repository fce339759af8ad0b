import type { Features } from "@causal/core";
import { splitRange } from "@causal/core/runtime";
import { matrixOf } from "@causal/kernels";
import { type Design, designMatrix } from "../design/design.js";
import { type Expansion, evaluate } from "./expansion.js";
import { type Link, toProbabilities } from "./probabilities.js";

/** An output is its centre plus `spread` times the expansion's score. */
export interface TargetUnits {
  readonly centres: Float64Array;
  readonly spread: number;
}

export interface KernelState {
  readonly design: Design;
  readonly expansion: Expansion;
  readonly units: TargetUnits;
  /** For binary and multi-class targets. */
  readonly link?: Link;
}

const DESIGN_ROWS = 4096;
/** In standard deviations. Values further out are moved in, or their powers could overflow. */
const FURTHEST = 1e6;

/** Scores, one output after another, in the target's units. */
export function inTargetUnits(
  { centres, spread }: TargetUnits,
  scores: Float64Array,
): Float64Array {
  const rows = scores.length / centres.length;
  return scores.map((score, at) => centres[Math.floor(at / rows)] + spread * score);
}

export function predictKernel(state: KernelState, features: Features): Float64Array {
  const { design, expansion, units, link } = state;
  const { rowCount } = features;
  const outputs = units.centres.length;
  const scores = new Float64Array(outputs * rowCount);
  for (const range of rowCount > 0 ? splitRange(rowCount, DESIGN_ROWS) : []) {
    const rows = range.end - range.start;
    const x = designMatrix(design, features, range);
    for (let at = 0; at < x.length; at++) x[at] = Math.max(-FURTHEST, Math.min(FURTHEST, x[at]));
    const { values } = evaluate(expansion, matrixOf(rows, design.terms.length, x));
    for (let output = 0; output < outputs; output++) {
      const part = values.subarray(output * rows, (output + 1) * rows);
      scores.set(part, output * rowCount + range.start);
    }
  }
  const estimates = inTargetUnits(units, scores);
  return link ? toProbabilities(link, estimates, rowCount) : estimates;
}
