import type { Details, LearningData } from "@causal/core";
import { sharesByFeature } from "../design/design.js";
import { termNames } from "../design/term-names.js";
import type { LinearModel } from "./model.js";

/** One entry of a linear learner's `details.coefficients`. */
export interface LinearCoefficient {
  /** "(intercept)", or a name such as "age", "age is missing" or "region = north". */
  readonly term: string;
  /** Only for a multi-class target. */
  readonly class?: string;
  /** Per unit of the covariate, on the scale of the link. */
  readonly estimate: number;
}

/** The coefficients in the covariates' and the target's own units. */
export function describeModel(
  { design, link, coefficients, offset, unit }: LinearModel,
  { features, classes }: LearningData,
): Details {
  const { terms } = design;
  const names = termNames(design, features);
  const [factor, shift] = link === "log" ? [1, Math.log(unit)] : [unit, offset];
  const described = (classes ?? [undefined]).flatMap((name, output): LinearCoefficient[] => {
    const own = coefficients.subarray(output * (terms.length + 1));
    const slopes = terms.map(({ spread }, at) => (factor * own[at]) / spread);
    const atCentre = shift + factor * own[terms.length];
    const intercept = slopes.reduce((rest, slope, at) => rest - slope * terms[at].centre, atCentre);
    return [intercept, ...slopes].map((estimate, at) => ({
      term: at === 0 ? "(intercept)" : names[at - 1],
      ...(name !== undefined && { class: name }),
      estimate,
    }));
  });
  return { link, coefficients: described, ...(link === "log" && { offset }) };
}

/** Each feature's share of the squared standardised slopes. */
export function linearImportance(
  { design, coefficients }: LinearModel,
  featureCount: number,
): Float64Array {
  const width = design.terms.length + 1;
  const squares = new Float64Array(width);
  for (const [at, value] of coefficients.entries()) squares[at % width] += value * value;
  return sharesByFeature(design, squares, featureCount);
}
