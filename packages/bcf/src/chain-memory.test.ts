import { expect, test } from "vitest";
import { bayesSplines, bcf, psBart } from "./index.js";
import { ONE_THREAD, simulate, toStudy } from "./study.fixture.js";

const study = toStudy(
  simulate(200, ({ x, w }) => ({ y: x + w })),
  { propensity: 0.5 },
);

test.each([
  ["bcf", bcf({ chains: 256, draws: 100_000 })],
  ["ps-bart", psBart({ chains: 256, trees: 5000, propensityLearner: null })],
])("%s refuses chains and draws that would not fit in memory", async (_, estimator) => {
  await expect(estimator.fit(study, { ...ONE_THREAD, memory: 0.2 })).rejects.toMatchObject({
    code: "too-little-memory",
    message: expect.stringMatching(/^Running 256 chains needs .* Lower `chains`, `draws`/),
  });
});

test("the splines count a workspace for each chain that runs at once", async () => {
  // One takes about 0.25 MB.
  const fit = (threads) => bayesSplines({ proposals: 100 }).fit(study, { threads, memory: 0.001 });
  await expect(fit(1)).resolves.toBeDefined();
  await expect(fit(8)).rejects.toThrow(/^Running 8 chains needs .* Lower `threads`/);
});
