import { defineLearner, type LearnerFactory, measureScaling } from "@causal/core";
import { z } from "zod";

const noOptions = z.strictObject({});

/** The baseline that others must beat. In a stack it shrinks them where there is little to learn. */
export const constant: LearnerFactory<typeof noOptions, number[]> = defineLearner({
  name: "constant",
  description: "The target's mean, or each class's share, whatever the covariates.",
  options: noOptions,
  searchSpace: {},
  capabilities: {
    targets: ["continuous", "binary", "multi-class"],
    weights: true,
    outOfBag: false,
  },
  state: z.array(z.number()).min(1),

  async fit({ target, classes, weights }, _, context) {
    const outputs = classes?.map((_, index) => target.map((value) => Number(value === index)));
    const state = (outputs ?? [target]).map((values) => measureScaling(values, weights).centre);
    context.advance(1);
    return { state };
  },

  predict: (means, { rowCount }) =>
    new Float64Array(means.length * rowCount).map((_, at) => means[Math.floor(at / rowCount)]),
});
