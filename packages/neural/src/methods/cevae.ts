/*
 * The causal effect variational autoencoder (Louizos, Shalit, Mooij, Sontag, Zemel and Welling 2017).
 * The covariates are noisy proxies of a hidden confounder z:
 *
 *   z ~ N(0, I),   x ~ Π p(xⱼ | z),   t ~ p(t | z),   y ~ p(y | t, z).
 *
 * An inference network gives q(z | x, t, y). A new row has no t or y, so auxiliary networks give
 * q(t | x) and q(y | x, t). Training maximises
 *
 *   Σ E_q[log p(x, t, y | z)] − KL(q(z | x, t, y) ‖ p(z)) + log q(t | x) + log q(y | x, t).
 *
 * A covariate that is unrelated to the others costs as much divergence to encode as it gains in
 * likelihood, so z would leave it out, and its effect with it. Such covariates are taken as observed
 * causes: z does not generate them, and t and y read them beside z, through one shared layer.
 */
import type { Dense, Tensor } from "../engine/arena.js";
import { begin, finish, stack, through } from "../engine/dense.js";
import { divergenceLoss, likelihoodLoss, targetLoss } from "../engine/losses.js";
import { asMeans, columns, combine, constant, join, sample } from "../engine/operations.js";
import { Tape } from "../engine/tape.js";
import type { Method, Settings, Signature } from "../training/network.js";

export interface CevaeSettings extends Settings {
  /** The dimension of z. */
  readonly latent: number;
  /** With many covariates the bound is mostly about them, and peaks before y is learned. */
  readonly stopOn: "outcome" | "bound";
}

/** No divergence holds the direct layer back, as it does z, so its weights decay this much faster. */
const DIRECT_DECAY = 100;

export const cevae: Method<CevaeSettings> = (
  arena,
  arms,
  settings,
  { kind, lows, unrelated = [] },
) => {
  const { latent, units, activation, dropout, stopOn } = settings;
  const { width } = arms[0].inputs;
  const shallow = { ...settings, layers: 1 };
  const trunk = { ...settings, layers: Math.max(1, settings.layers - 1) };
  const perArm = (make: () => Dense[]): Dense[][] => arms.map(make);

  const isUnrelated = new Set(unrelated);
  const related = [...lows.keys()].filter((input) => !isUnrelated.has(input));
  const flags = related.filter((input) => lows[input] !== undefined);
  const numbers = related.filter((input) => lows[input] === undefined);
  // The outputs are the flags' log odds, the numbers' means, and the numbers' spreads.
  const xGivenZ = stack(arena, latent, settings, flags.length + 2 * numbers.length);
  const direct =
    unrelated.length > 0 ? [arena.layer(unrelated.length, units, activation, DIRECT_DECAY)] : [];
  const causes = direct.length * units + latent;
  const tGivenZ = stack(arena, causes, shallow, 1);
  const yGivenZ = perArm(() => stack(arena, causes, settings, 2));
  const encoder = stack(arena, width + 1, trunk);
  const zGivenAll = perArm(() => stack(arena, units, shallow, 2 * latent));
  const tGivenX = stack(arena, width, shallow, 1);
  const auxiliary = stack(arena, width, trunk);
  const yGivenX = perArm(() => stack(arena, units, shallow, 2));

  const inferZ = zGivenAll.map((head) => [...encoder, ...head]);
  const inferY = yGivenX.map((head) => [...auxiliary, ...head]);
  const isBinary = kind === "binary";

  function boundLoss(tape: Tape, arm: number): void {
    const { inputs, target, weights, share } = arms[arm];
    const apply = (layers: readonly Dense[], input: Tensor): Tensor =>
      through(tape, layers, input, dropout);
    const treatment = constant(tape, inputs.rows, arm);
    const posterior = finish(tape, begin(tape, inferZ[arm], inputs), [target], dropout);
    const z = sample(tape, posterior);
    divergenceLoss(tape, posterior, weights, share);
    const given = join(tape, apply(direct, chooseInputs(tape, inputs, unrelated)), z);
    const decoded = apply(xGivenZ, z);
    const ofNumbers = columns(decoded, flags.length, 2 * numbers.length);
    likelihoodLoss(tape, true, decoded, chooseInputs(tape, inputs, flags, lows), weights, share);
    likelihoodLoss(tape, false, ofNumbers, chooseInputs(tape, inputs, numbers), weights, share);
    targetLoss(tape, "binary", apply(tGivenZ, given), treatment, weights, share);
    likelihoodLoss(tape, isBinary, apply(yGivenZ[arm], given), target, weights, share);

    targetLoss(tape, "binary", apply(tGivenX, inputs), treatment, weights, share);
    likelihoodLoss(tape, isBinary, apply(inferY[arm], inputs), target, weights, share);
  }

  /**
   * The error of y, with each distribution at its mean. As for a new row, z is inferred under both
   * treatments: under the observed one alone, it could pass by carrying the guess of y and nothing else.
   */
  function outcomeLoss(tape: Tape, arm: number): void {
    const { inputs, target, weights, share } = arms[arm];
    const seen = through(tape, direct, chooseInputs(tape, inputs, unrelated));
    const terms = arms.map((supposed, at) => {
      const guess = asMeans(tape, kind, columns(through(tape, inferY[at], inputs), 0, 1));
      const z = columns(finish(tape, begin(tape, inferZ[at], inputs), [guess]), 0, latent);
      return [supposed.share, through(tape, yGivenZ[arm], join(tape, seen, z))] as const;
    });
    targetLoss(tape, kind, combine(tape, ...terms), target, weights, share);
  }

  const [objective, judge] = [new Tape(arena, arena.layers), new Tape(arena)];
  for (const arm of arms.keys()) {
    boundLoss(objective, arm);
    (stopOn === "bound" ? boundLoss : outcomeLoss)(judge, arm);
  }
  const parts = {
    treatment: tGivenX,
    ...(direct.length > 0 && { direct }),
    auxiliary,
    auxiliaryControl: yGivenX[0],
    auxiliaryTreated: yGivenX[1],
    encoder,
    encoderControl: zGivenAll[0],
    encoderTreated: zGivenAll[1],
    control: yGivenZ[0],
    treated: yGivenZ[1],
  };
  return { objectives: [objective], judge, judgesVariance: false, parts };
};

/** Some of the inputs. Given `lows`, those of two values become 0 and 1. */
function chooseInputs(
  tape: Tape,
  inputs: Tensor,
  chosen: readonly number[],
  lows: Signature["lows"] = [],
): Tensor {
  const result = tape.arena.tensor(inputs.rows, chosen.length);
  const sources = Int32Array.from(chosen);
  const shifts = Float64Array.from(chosen, (input) => lows[input] ?? 0);
  tape.step(() => {
    const { values } = tape.arena;
    for (let row = 0; row < inputs.rows; row++) {
      const from = inputs.at + row * inputs.stride;
      const to = result.at + row * result.stride;
      for (let at = 0; at < sources.length; at++)
        values[to + at] = values[from + sources[at]] - shifts[at];
    }
  });
  return result;
}
