// The weights that make the arms resemble a target population, before sampling weights.
import type { Contrast, RowValue, Target } from "../targets.js";

/**
 * For rows of the two arms compared, the target's density over the chance of the row's arm, bounded
 * as in the scores. Other rows get 0. For a dose it is what multiplies the centred dose.
 */
export function balancingWeight({ study, scores, index }: Contrast, target: Target): RowValue {
  const { kind, values: arms } = study.treatment;
  const bounded = (arm: number, row: number): number =>
    Math.max(scores.denominators[arm].values[row], scores.denominators[arm].bound);
  if (kind === "continuous") return target === "all" ? (row) => 1 / bounded(0, row) : () => 1;
  const own = target === "treated" ? index + 1 : 0;
  return (row) => {
    const arm = arms[row];
    if (arm !== 0 && arm !== index + 1) return 0;
    if (target === "all") return 1 / bounded(arm, row);
    if (target !== "overlap") {
      return arm === own ? 1 : scores.denominators[own].values[row] / bounded(arm, row);
    }
    const chance = pairedChance({ scores, index }, row);
    return arm === 0 ? chance : 1 - chance;
  };
}

/** The chance of the contrast's arm, given that the row got either it or control. */
export function pairedChance(
  { scores, index }: Pick<Contrast, "scores" | "index">,
  row: number,
): number {
  const chance = scores.denominators[index + 1].values[row];
  return chance / (chance + scores.denominators[0].values[row]) || 0;
}
