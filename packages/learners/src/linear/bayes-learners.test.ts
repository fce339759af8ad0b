import { describe, expect, it } from "vitest";
import { sparseBayes, sparseBayesLog } from "./bayes-learners.js";
import { draws, largestGap, meanSquare, regression, simulate } from "./data.fixture.js";
import { lasso, leastSquares, ridge } from "./penalised-learners.js";

const fit = (learner, columns) => learner.fit(regression(columns), { threads: 1 });
const additive = (mean, random) => mean + random.normal();

/** The mean squared distance from the true mean on new rows, over several samples. */
async function risk(learner, rowCount, truth, noise = additive) {
  const fresh = simulate(400, 20, truth, 99);
  let sum = 0;
  for (let seed = 0; seed < 6; seed++) {
    const data = simulate(rowCount, 20, (x, random) => noise(truth(x), random), seed);
    sum += meanSquare(fresh.y, (await fit(learner, data)).predict(fresh).mean);
  }
  return sum / 6;
}

describe("sparse-bayes", () => {
  it("beats the lasso when few covariates matter", async () => {
    const truth = (x) => 2 * x[0] - x[7];
    expect(await risk(sparseBayes(), 100, truth)).toBeLessThan(
      0.75 * (await risk(lasso(), 100, truth)),
    );
  });

  it("is near ridge when all matter a little", async () => {
    const truth = (x) => x.reduce((sum, value, at) => sum + 0.25 * Math.sin(at * at) * value, 0);
    expect(await risk(sparseBayes(), 100, truth)).toBeLessThan(
      1.25 * (await risk(ridge(), 100, truth)),
    );
  });

  it("tends to least squares as the evidence grows, and estimates the noise", async () => {
    const data = simulate(3000, 3, (x, random) => 5 * (x[0] + x[1] - x[2]) + 0.5 * random.normal());
    const [bayes, plain] = [await fit(sparseBayes(), data), await fit(leastSquares(), data)];
    expect(largestGap(bayes.predict(data).mean, plain.predict(data).mean)).toBeLessThan(1e-3);
    expect(bayes.details.noise).toBeCloseTo(0.5, 1);
  });

  it("recovers a line that has no noise", async () => {
    const data = simulate(30, 8, (x) => 1 + x[2]);
    expect(largestGap((await fit(sparseBayes(), data)).predict(data).mean, data.y)).toBeLessThan(
      1e-5,
    );
  });

  it("classifies classes that separate", async () => {
    const [data, fresh] = [1, 2].map((seed) => simulate(100, 5, (x) => Number(x[0] > 0), seed));
    expect(meanSquare((await fit(sparseBayes(), data)).predict(fresh).mean, fresh.y)).toBeLessThan(
      0.04,
    );
  });

  it("learns no more from rows repeated within their clusters", async () => {
    const data = simulate(60, 15, draws.continuous);
    const columns = Object.entries({ ...data, cluster: data.y.map((_, row) => row) });
    const repeated = Object.fromEntries(
      columns.map(([name, values]) => [
        name,
        new Float64Array(300).map((_, row) => values[row % 60]),
      ]),
    );
    const [once, often] = [await fit(sparseBayes(), data), await fit(sparseBayes(), repeated)];
    expect(largestGap(once.predict(data).mean, often.predict(data).mean)).toBeLessThan(1e-6);
  });
});

describe("sparse-bayes-log", () => {
  const curve = (x) => 2 * Math.exp(0.7 * x[0] - 0.5 * x[4]);

  it.each([0, 30, -30])("finds an exponential above an offset of %d", async (offset) => {
    const truth = (x) => offset + curve(x);
    expect(await risk(sparseBayesLog(), 200, truth)).toBeLessThan(0.06);
    const { details } = await fit(
      sparseBayesLog(),
      simulate(600, 6, (x, random) => additive(truth(x), random)),
    );
    expect(details.offset).toBeCloseTo(offset, offset === 0 ? 12 : 0);
    expect(details.coefficients[1].estimate).toBeCloseTo(0.7, 1);
  });

  it("loses little when the truth is a line, or flat", async () => {
    for (const truth of [(x) => 3 + x[0] - x[5], () => 3]) {
      const line = await risk(sparseBayes(), 200, truth);
      expect(await risk(sparseBayesLog(), 200, truth)).toBeLessThan(line + 0.02);
      expect(await risk(sparseBayesLog({ offset: true }), 200, truth)).toBeLessThan(line + 0.02);
    }
  });

  it("does not chase the outliers of multiplicative noise", async () => {
    const skewed = (mean, random) => -mean * Math.log(random.uniform());
    const line = await risk(sparseBayes(), 400, curve, skewed);
    expect(await risk(sparseBayesLog(), 400, curve, skewed)).toBeLessThan(0.6 * line);
  });

  it("keeps rising far outside the data, but slowly", async () => {
    const data = simulate(200, 1, (x, random) => additive(5 * Math.exp(x[0]), random));
    const { mean } = (await fit(sparseBayesLog(), data)).predict({ x0: [-1e300, 10, 1e6, 1e300] });
    expect([...mean]).toEqual([...mean].sort((a, b) => a - b));
    expect(mean[2]).toBeLessThan(50 * Math.max(...data.y));
    expect(mean[3]).toBeLessThan(2000 * Math.max(...data.y));
  });
});
