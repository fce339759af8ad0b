import { calibrate, MODELS, uniformity } from "@causal/bcf/sampler";
import { z } from "zod";
import { groupRows } from "../output/summary.js";
import { count, type Suite } from "../suite.js";
import { fixed, formatTable } from "../tables.js";

/** Many runs of few, distant draws find more in a given time than the reverse. */
const DRAWS = 4;

const options = z.strictObject({
  runs: count.default(1000).describe("truths drawn from each model's prior (default: 1000)"),
  thinning: count
    .default(250)
    .describe("sweeps between draws, and of burn-in before those (default: 250)"),
  seed: count.default(1).describe("of the truths and the chains (default: 1)"),
});

interface CalibrationRow {
  readonly model: string;
  readonly quantity: string;
  /** How many runs had 0, 1, … of the draws below the truth. */
  readonly ranks: readonly number[];
  readonly pValue: number;
}

function countRanks(places: readonly number[]): number[] {
  const counts = new Array<number>(DRAWS + 1).fill(0);
  for (const place of places) counts[Math.floor(place * counts.length)]++;
  return counts;
}

function summarise(rows: readonly CalibrationRow[]): CalibrationRow & { quantities: number } {
  const worst = rows.reduce((one, other) => (other.pValue < one.pValue ? other : one));
  return { ...worst, quantities: rows.length };
}

export const calibration: Suite<typeof options, CalibrationRow> = {
  name: "calibration",
  description: "whether truths from the prior rank uniformly among the Bayesian sampler's draws",
  cases: Object.keys(MODELS),
  options,
  async run(models, settings, { progress }) {
    const plan = { ...settings, burnIn: settings.thinning, draws: DRAWS };
    return models.flatMap((model) => {
      progress(model);
      return Object.entries(calibrate(MODELS[model](), plan)).map(([quantity, places]) => ({
        model,
        quantity,
        ranks: countRanks(places),
        pValue: uniformity(places),
      }));
    });
  },
  format(rows) {
    const byModel = [...groupRows(rows, ({ model }) => model).values()].map(summarise);
    return formatTable([...byModel, { ...summarise(rows), model: "all" }], {
      Model: ({ model }) => model,
      Quantities: ({ quantities }) => fixed(quantities, 0),
      "Least uniform": ({ quantity }) => quantity,
      "Its ranks": ({ ranks }) => ranks.join(" "),
      "Its p": ({ pValue }) => pValue.toPrecision(2),
      "Bonferroni p": ({ pValue, quantities }) => Math.min(1, pValue * quantities).toPrecision(2),
    });
  },
};
