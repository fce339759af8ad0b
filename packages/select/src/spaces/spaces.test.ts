import { boosting, ridge } from "@causal/learners";
import { knnMatching, tLearner } from "@causal/metalearners";
import { expect, test } from "vitest";
import { listCandidates, search, space } from "../index.js";
import { line } from "../study.fixture.js";

const known = [line, tLearner, knnMatching, ridge, boosting].map(({ definition }) => definition);
const labels = (entries, listing) => listCandidates(entries, known, listing).map((c) => c.label);

test("a space without `vary` takes its definition's own, less what is fixed", () => {
  expect(labels([{ space: "line" }])).toEqual(["line(slope=-1)", "line(slope=1)", "line(slope=3)"]);
  expect(labels([{ space: "line", options: { slope: 2 } }])).toEqual(["line(slope=2)"]);
  expect(labels([{ space: "knn-matching" }]).join()).toMatch(/=1\).*=14\).*=200\)/);
});

test("spaces nest, bring their code, and give each distinct candidate once", () => {
  const penalty = { min: 0.01, max: 1, log: true };
  const learner = {
    choices: [space(ridge, { vary: { penalty } }), ridge({ penalty: 1 }), boosting()],
  };
  const { spec, definitions } = search({ candidates: [space(tLearner, { vary: { learner } })] });
  const { candidates } = JSON.parse(JSON.stringify(spec.options));
  expect(listCandidates(candidates, definitions).map(({ label }) => label)).toEqual(
    ["ridge(penalty=0.01)", "ridge(penalty=0.1)", "ridge(penalty=1)", "boosting"].map(
      (inner) => `t-learner(learner=${inner})`,
    ),
  );
});

test("random draws are distinct, lie in the range, and follow the seed", () => {
  const drawn = (seed) =>
    listCandidates([{ space: "line" }], known, { sample: { trials: 40, seed } });
  const slopes = drawn(1).map(({ spec }) => spec.options.slope);
  expect(new Set(slopes).size).toBe(40);
  expect(slopes.every((slope) => slope >= -1 && slope <= 3)).toBe(true);
  expect(drawn(1)).toEqual(drawn(1));
  expect(drawn(2)).not.toEqual(drawn(1));
});

test("a draw from a space smaller than the trials gives all of it", () => {
  const vary = { slope: { min: 1, max: 6, integer: true } };
  expect(labels([{ space: "line", vary }], { sample: { trials: 30, seed: 1 } })).toHaveLength(6);
});

test.each([
  [{ space: "line", vary: { slop: { choices: [1] } } }, /"slop" for line. The options are: slope/],
  [{ name: "line", options: { slop: 1 } }, /"slop" for line/],
  [{ space: "lion" }, /no estimator named "lion"/],
  [{ space: "line", varry: {} }, /"varry" for the space of line/],
  [{ space: "line", vary: { slope: [1, 2] } }, /`vary.slope` .* expected { choices/],
  [{ space: "line", vary: { slope: { min: 0, max: 1, log: true } } }, /`min` above 0/],
  [{ space: "line", options: { slope: 1 }, vary: { slope: { choices: [2] } } }, /in both/],
  [{ space: "t-learner", vary: { learner: { choices: [{ space: "rige" }] } } }, /no learner named/],
])("%j is refused by name", (entry, message) => {
  expect(() => labels([entry])).toThrow(message);
});

test("a grid past the limit is refused without being listed, and can still be drawn from", () => {
  const entries = [{ space: "t-learner", vary: { learner: { choices: [{ space: "boosting" }] } } }];
  expect(() => labels(entries, { steps: 100 })).toThrow(/limit is 10,000 candidates/);
  expect(labels(entries, { steps: 100, sample: { trials: 5, seed: 1 } })).toHaveLength(5);
});
