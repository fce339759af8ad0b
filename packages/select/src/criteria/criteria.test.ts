import { withContext } from "@causal/core";
import { ridge } from "@causal/learners";
import { tLearner, xLearner } from "@causal/metalearners";
import {
  drLoss,
  factualMse,
  factualR2,
  plugInLoss,
  policyRisk,
  rate,
  rScore,
} from "@causal/metrics";
import { expect, test } from "vitest";
import { everyCriterion, fitCandidates, gatherEvidence } from "../index.js";
import { residualLoss } from "../losses/effect-loss.js";
import { draw, INLINE, line, toStudy } from "../study.fixture.js";

function judged(study, estimators) {
  const candidates = estimators.map(({ spec }) => ({ label: spec.name, spec }));
  const definitions = estimators.flatMap((estimator) => estimator.definitions);
  return withContext(INLINE, definitions, async (context) => {
    const evidence = await gatherEvidence(
      study,
      { outcome: ridge(), propensity: ridge() },
      context,
    );
    const { fitted } = await fitCandidates(study, candidates, context);
    return { ...evidence, fitted, verdicts: fitted.map(everyCriterion(evidence)) };
  });
}

test("one fit has the scores that the metrics give it", async () => {
  const study = toStudy(draw(300), { weights: "weight", propensity: 0.5 });
  const estimators = [tLearner({ learner: ridge({ penalty: 1 }) })];
  const { fitted, verdicts, scores, nuisances } = await judged(study, estimators);
  const [{ effects, armOutcomes }] = fitted;
  const { weights } = study;
  const data = { treatment: study.treatment.values, outcome: study.outcome.values, weights };
  const predicted = data.treatment.map((arm, row) => armOutcomes[arm][row]);
  const centring = { expectedOutcome: nuisances.outcome, propensity: study.propensity[0] };
  for (const [name, value] of Object.entries({
    mse: factualMse(predicted, data.outcome, { weights }),
    r2: factualR2(predicted, data.outcome, { weights }),
    "r-score": rScore(effects[0], { ...data, ...centring }),
    "dr-loss": drLoss(effects[0], scores.effects[0], { weights }),
    "plug-in": plugInLoss(effects[0], scores.plugIn[0], { weights }),
    "policy-risk": policyRisk(effects[0], data),
    rate: rate(effects[0], scores.effects[0], { weights }).estimate,
  })) {
    expect(verdicts[0][name].score, name).toBeCloseTo(value, 10);
  }
});

test("factual error refuses an estimator whose effects are not its outcome models'", async () => {
  const { verdicts } = await judged(toStudy(draw(200)), [xLearner({ learner: ridge() }), line()]);
  for (const { mse, "r-score": other } of verdicts) {
    expect(mse.refusal).toMatch(/Factual error can judge only/);
    expect(other.refusal).toBeUndefined();
  }
});

test.each([
  [3, [1, 2], ["matching", "policy-risk", "rate"]],
  [0, [1], ["mse", "r2", "plug-in", "matching", "policy-risk"]],
])(
  "with %i arms the R-loss finds the constants %j, and %j refuse",
  async (arms, truth, refusing) => {
    const study = toStudy(draw(1500, { arms, slope: 0 }));
    const { scores, verdicts } = await judged(study, [line()]);
    expect(residualLoss(study, scores).bestConstant()).toEqual(
      truth.map((v) => expect.closeTo(v, 1)),
    );
    const found = Object.entries(verdicts[0]).filter(([, v]) => /does not apply/.test(v.refusal));
    expect(found.map(([name]) => name)).toEqual(refusing);
  },
);
