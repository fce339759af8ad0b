import { leastSquares, ridge } from "@causal/learners";
import { expect, test } from "vitest";
import { drLearner, sLearner, xLearner } from "./index.js";
import { draw, INLINE, toStudy } from "./study.fixture.js";

const terms = ({ details }) => details.learners[0].details.coefficients.map(({ term }) => term);

test("a slot's options without a name are laid over those of `learner`", async () => {
  const effects = async (effectLearner) =>
    (
      await drLearner({ learner: ridge({ penalty: 0.01 }), effectLearner }).fit(
        toStudy(draw(200)),
        INLINE,
      )
    ).effects;
  const named = await effects(ridge({ penalty: 50 }));
  expect(await effects({ options: { penalty: 50 } })).toEqual(named);
  expect(await effects(undefined)).not.toEqual(named);
});

test("the X-learner's final stages name the levels", async () => {
  const fit = await xLearner({ learner: leastSquares() }).fit(toStudy(draw(200)), INLINE);
  expect(terms(fit)).toContain("zone = north");
});

test("an added column keeps its own labels beside a covariate of the same name", async () => {
  const rows = draw(300, 3).map(({ zone, ...row }) => ({ ...row, arm: zone }));
  const study = toStudy(rows, { covariates: ["arm"] });
  const fit = await sLearner({ learner: leastSquares() }).fit(study, INLINE);
  const labels = ["east", "north", "south", "0", "1", "2"];
  expect(terms(fit).slice(1)).toEqual(labels.map((label) => `arm = ${label}`));
});
