import { leastSquares, ridge } from "@causal/learners";
import { expect, test } from "vitest";
import { drLearner, rLearner, sLearner, tLearner, xLearner } from "./index.js";
import { draw, INLINE, toStudy } from "./study.fixture.js";

const withTreated = (count) => toStudy(draw(200).map((row, at) => ({ ...row, w: +(at < count) })));
const warningsOf = async (estimator, count) =>
  (await estimator.fit(withTreated(count), INLINE)).warnings.filter(
    ({ code }) => code === "small-arm",
  );

test("least squares on an arm of 7 rows gets a warning that names the arm and the remedy", async () => {
  for (const estimator of [tLearner, xLearner, drLearner, rLearner]) {
    const [{ message }] = await warningsOf(estimator({ learner: leastSquares() }), 7);
    expect(message).toMatch(/Arm "1" has 7 rows for 6 coefficients.*ridge/);
  }
  expect(await warningsOf(tLearner({ learner: ridge({ penalty: 0 }) }), 7)).toHaveLength(1);
});

test("a penalty, a model of both arms or enough rows need no warning", async () => {
  expect(await warningsOf(tLearner({ learner: ridge() }), 7)).toEqual([]);
  expect(await warningsOf(sLearner({ learner: leastSquares() }), 7)).toEqual([]);
  expect(await warningsOf(tLearner({ learner: leastSquares() }), 30)).toEqual([]);
});
