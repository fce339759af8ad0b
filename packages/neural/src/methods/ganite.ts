/*
 * Generative adversarial nets for individual effects (Yoon, Jordon and van der Schaar 2018).
 *
 * Counterfactual block. G(x, t, y, z) proposes both outcomes, and ȳ is its proposal with the observed
 * outcome put back. D_G(x, ȳ) tells which of the two was observed. G opposes it, and also pays
 * α × the error of its proposal for the observed one.
 *
 * Effect block. I(x, z) proposes both outcomes from the covariates alone. D_I tells its proposals from
 * ȳ. I opposes it, and also pays β × its error against ȳ. Only I is needed for prediction.
 */
import type { Tensor } from "../engine/arena.js";
import { type Begun, begin, finish, stack } from "../engine/dense.js";
import { targetLoss } from "../engine/losses.js";
import {
  asMeans,
  columns,
  combine,
  constant,
  drawn,
  join,
  standardNormal,
} from "../engine/operations.js";
import { Tape } from "../engine/tape.js";
import type { Method, Settings } from "../training/network.js";

export interface GaniteSettings extends Settings {
  /** α. */
  readonly factualWeight: number;
  /** β. */
  readonly imputedWeight: number;
  readonly blur: number;
}

/** The width of z, which is uniform on (−1, 1). */
const NOISE = 2;

export const ganite: Method<GaniteSettings> = (arena, arms, settings, { kind }) => {
  const { width } = arms[0].inputs;
  const imputer = stack(arena, width + 2 + NOISE, settings, 2);
  const generator = stack(arena, width + NOISE, settings, 2);
  const [armCritic, pairCritic] = [0, 1].map(() => stack(arena, width + 2, settings, 1));

  /** Both outcomes, as log odds if they are binary. */
  function propose(tape: Tape, network: Begun, ...given: Tensor[]): Tensor {
    const noise = drawn(tape, network.sums.rows, NOISE, (random) => 2 * random.uniform() - 1);
    return finish(tape, network, [...given, noise], settings.dropout);
  }

  /** G's proposal for one arm's rows, and ȳ. */
  function complete(
    tape: Tape,
    network: Begun,
    arm: number,
  ): { proposal: Tensor; completed: Tensor } {
    const { inputs, target } = arms[arm];
    const proposal = propose(tape, network, constant(tape, inputs.rows, 2 * arm - 1), target);
    const other = asMeans(tape, kind, columns(proposal, 1 - arm, 1));
    return {
      proposal,
      completed: arm === 0 ? join(tape, target, other) : join(tape, other, target),
    };
  }

  /** A critic's cross-entropy, if `label` is the right answer. It sees outcomes through a blur. */
  function criticise(
    tape: Tape,
    critic: Begun,
    arm: number,
    outcomes: Tensor,
    label: number,
  ): void {
    const { inputs, weights } = arms[arm];
    const blurred = combine(
      tape,
      [1, outcomes],
      [settings.blur, standardNormal(tape, inputs.rows, 2)],
    );
    const logOdds = finish(tape, critic, [blurred]);
    targetLoss(tape, "binary", logOdds, constant(tape, inputs.rows, label), weights, 1 / 2);
  }

  const objectives = [armCritic, imputer, pairCritic, generator].map((own) => new Tape(arena, own));
  const [ofArmCritic, ofImputer, ofPairCritic, ofGenerator] = objectives;
  const judge = new Tape(arena);
  for (const [arm, { inputs, target, weights }] of arms.entries()) {
    // A generator does not move between its critic's turn and its own, so one beginning serves both.
    const imputing = begin(ofArmCritic, imputer, inputs);
    const shown = complete(ofArmCritic, imputing, arm).completed;
    criticise(ofArmCritic, begin(ofArmCritic, armCritic, inputs), arm, shown, arm);

    const { proposal, completed } = complete(ofImputer, imputing, arm);
    criticise(ofImputer, begin(ofImputer, armCritic, inputs), arm, completed, 1 - arm);
    targetLoss(
      ofImputer,
      kind,
      columns(proposal, arm, 1),
      target,
      weights,
      settings.factualWeight / 2,
    );

    // The effect block takes this step's ȳ as data.
    const data = { ...completed, learns: false };
    const generating = begin(ofPairCritic, generator, inputs);
    const comparing = begin(ofPairCritic, pairCritic, inputs);
    criticise(ofPairCritic, comparing, arm, data, 1);
    criticise(
      ofPairCritic,
      comparing,
      arm,
      asMeans(ofPairCritic, kind, propose(ofPairCritic, generating)),
      0,
    );

    const generated = propose(ofGenerator, generating);
    criticise(
      ofGenerator,
      begin(ofGenerator, pairCritic, inputs),
      arm,
      asMeans(ofGenerator, kind, generated),
      1,
    );
    for (const own of [0, 1]) {
      targetLoss(
        ofGenerator,
        kind,
        columns(generated, own, 1),
        columns(data, own, 1),
        weights,
        settings.imputedWeight / 2,
      );
    }

    targetLoss(
      judge,
      kind,
      columns(propose(judge, begin(judge, generator, inputs)), arm, 1),
      target,
      weights,
      1 / 2,
    );
  }
  return { objectives, judge, judgesVariance: kind === "continuous", parts: { generator } };
};
