import { defineEstimator, sharedFolds, withContext } from "@causal/core";
import { ridge } from "@causal/learners";
import { linearInteractions, tLearner } from "@causal/metalearners";
import { expect, test } from "vitest";
import { fitCandidates } from "../index.js";
import { draw, INLINE, line, toStudy } from "../study.fixture.js";

const rows = draw(200);
const study = toStudy(rows);

function fitAll(estimators, run = INLINE) {
  const candidates = estimators.map(({ spec }, at) => ({ label: `${at}`, spec }));
  const definitions = estimators.flatMap((estimator) => estimator.definitions);
  return withContext(run, definitions, async (context) => ({
    ...(await fitCandidates(study, candidates, context)),
    folds: sharedFolds(study, context),
  }));
}

test("a candidate has the effects, arms' outcomes and model of its own fit", async () => {
  const estimator = tLearner({ learner: ridge() });
  const alone = await estimator.fit(toStudy(rows), INLINE);
  expect((await fitAll([line(), estimator])).fitted[1]).toMatchObject({
    effects: [alone.effects[0].estimate],
    armOutcomes: alone.nuisances.armOutcomes,
    state: alone.model.state,
  });
});

test("a candidate whose own effects are in-sample is fitted without each fold", async () => {
  const { definition } = linearInteractions;
  const capabilities = { ...definition.capabilities, inSample: true };
  const { fitted, folds } = await fitAll([defineEstimator({ ...definition, capabilities })()]);
  const inFold = (_, row) => folds.ofRow[row] === 2;
  const others = toStudy(rows.filter((_, row) => !inFold(_, row)));
  const { model } = await linearInteractions().fit(others, INLINE);
  const expected = model.predict(rows.filter(inFold)).effects[0].estimate;
  expect([...fitted[0].effects[0].filter(inFold)]).toEqual(
    Array.from(expected, (value) => expect.closeTo(value, 10)),
  );
});

test("the fits without each fold may have a setting of their own", async () => {
  const capabilities = { ...line.definition.capabilities, inSample: true };
  const own = defineEstimator({ ...line.definition, capabilities });
  const [spec, foldSpec] = [1, 0].map((slope) => own({ slope }).spec);
  const { fitted } = await withContext(INLINE, [own.definition], (context) =>
    fitCandidates(
      study,
      [
        { label: "both", spec, foldSpec },
        { label: "whole", spec },
        { label: "folds", spec: foldSpec },
      ],
      context,
    ),
  );
  const [both, whole, folds] = fitted;
  expect(whole.effects).not.toEqual(folds.effects);
  expect(both).toMatchObject({ state: whole.state, effects: folds.effects });
});

test("a failure is recorded, and the others go on", async () => {
  const { fitted, failed } = await fitAll([line({ fault: "broken" }), line()]);
  expect(fitted.map(({ label }) => label)).toEqual(["1"]);
  expect(failed).toMatchObject([{ label: "0", message: "broken" }]);
});

test("cancellation ends them all", async () => {
  const stop = new AbortController();
  const run = { ...INLINE, seed: 5, signal: stop.signal, onProgress: () => stop.abort() };
  await expect(fitAll([tLearner({ learner: ridge() }), line()], run)).rejects.toMatchObject({
    code: "cancelled",
  });
});
