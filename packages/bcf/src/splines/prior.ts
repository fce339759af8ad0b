/*
 * The prior on a term, from which new ones are also proposed. Its variables, the shapes of its factors,
 * their number and its carrier each follow a Pólya urn, so a fit that has found lines, say, looks for
 * more of them. The prognosis and the effect have their own urns, but share that of the variables.
 */
import type { Draws } from "../sampler/draws.js";
import { ColumnPrior, urnOdds } from "../sampler/sparsity.js";
import type { SplineProblem } from "./problem.js";
import type { Factor } from "./terms.js";

const SHAPES = { line: 0, hinge: 1, step: 2, ramp: 3 };
/** Prior counts: of those shapes, of one to three factors, and of anchors at the mean, at 0 and at 1. */
const SHAPE_COUNTS = [1, 0.7, 0.7, 0.4];
const DEGREE_COUNTS = [2, 1, 0.2];
const ANCHOR_COUNTS = [2, 1, 1];
/** A category with more levels gives factors of one level only. */
const MOST_MIXED_LEVELS = 32;
/** A factor's mean is taken over one in this many quantiles. */
const MEAN_STEP = 16;

/** A factor as it is sampled. */
export interface DrawnFactor extends Factor {
  /** -1 where every shape is the same function. */
  readonly shape: number;
  /** Two ranks from 0 to 1, which place its knots. For a category, the second says if levels mix. */
  readonly ranks: readonly [number, number];
  readonly anchoring: number;
}

export interface Outline {
  readonly factors: readonly DrawnFactor[];
  readonly carrier: number;
}

export class TermPrior {
  readonly variables: ColumnPrior;
  /** Each has the prognosis first, and then the effect. */
  readonly sizes: number[] = [0, 0];
  readonly degrees: number[][] = [[...DEGREE_COUNTS], [...DEGREE_COUNTS]];
  private readonly shapes: number[][] = [[...SHAPE_COUNTS], [...SHAPE_COUNTS]];
  private readonly carriers: number[];
  private readonly problem: SplineProblem;
  private readonly draws: Draws;
  private readonly hasShapes: readonly boolean[];

  constructor(problem: SplineProblem, draws: Draws, concentration: number) {
    const { variables, quantiles, carriers } = problem;
    this.problem = problem;
    this.draws = draws;
    this.carriers = carriers.map(({ prior }) => prior);
    const columns = [...variables.keys()];
    this.variables = new ColumnPrior({ columns }, concentration, variables.length);
    this.variables.isSparse = true;
    this.hasShapes = variables.map(
      ({ kind }, index) => kind === "number" && new Set(quantiles[index]).size > 2,
    );
  }

  /** Notes that a term has come, or gone. */
  count({ factors, carrier }: Outline, change: number): void {
    const role = Math.min(1, carrier);
    this.sizes[role] += change;
    this.degrees[role][factors.length - 1] += change;
    if (role === 1) this.carriers[carrier] += change;
    for (const { variable, shape } of factors) {
      this.variables.count(variable, change);
      if (shape >= 0) this.shapes[role][shape] += change;
    }
  }

  /**
   * The log of the prior over the proposal, for a term that is not counted. Its factors are proposed
   * independently, but under the prior each is in the urns before the next is drawn.
   */
  logOdds({ factors, carrier }: Outline): number {
    const shapes = this.shapes[Math.min(1, carrier)];
    let odds = 1;
    for (let at = 0, shaped = 0; at < factors.length; at++) {
      const { variable, shape } = factors[at];
      if (carrier > 0 && variable >= this.problem.modifierCount) return Number.NEGATIVE_INFINITY;
      let sameVariable = 0;
      let sameShape = 0;
      for (let earlier = 0; earlier < at; earlier++) {
        sameVariable += Number(factors[earlier].variable === variable);
        sameShape += Number(factors[earlier].shape === shape);
      }
      odds *= this.variables.odds(variable) * this.variables.oddsAfter(variable, at, sameVariable);
      if (shape >= 0) odds *= urnOdds(shapes[shape], sumOf(shapes), shaped++, sameShape);
    }
    return Math.log(odds);
  }

  drawTerm(role: number): Outline {
    const factors = [this.drawFactor(role)];
    for (let more = this.pick(this.degrees[role]); more > 0; more--) {
      factors.push(this.drawFactor(role));
    }
    return { factors, carrier: role === 0 ? 0 : this.drawCarrier() };
  }

  drawCarrier(): number {
    return this.pick(this.carriers);
  }

  drawFactor(role: number, variable: number = this.variables.propose(this.draws)): DrawnFactor {
    const { random } = this.draws;
    const read = this.problem.variables[variable];
    const shape = this.hasShapes[variable] ? this.pick(this.shapes[role]) : -1;
    const ranks: [number, number] = [random.uniform(), random.uniform()];
    let levels: number[] | undefined;
    if (read.kind === "category") {
      const count = read.levelCount + 1;
      if (count > MOST_MIXED_LEVELS) ranks[1] = 0;
      levels = ranks[1] < 0.5 ? [Math.floor(ranks[0] * count)] : [];
      for (let level = 0; level < count && ranks[1] >= 0.5; level++) {
        if (random.uniform() < 0.5) levels.push(level);
      }
    }
    return this.place(variable, shape, ranks, this.pick(ANCHOR_COUNTS), levels);
  }

  reanchor({ variable, shape, ranks, levels }: DrawnFactor): DrawnFactor {
    return this.place(variable, shape, ranks, this.pick(ANCHOR_COUNTS), levels);
  }

  /** Moves a knot or one level, as likely one way as back. Nothing for a factor that has neither. */
  nudge({ variable, shape, ranks, anchoring, levels }: DrawnFactor): DrawnFactor | undefined {
    const { random, normal } = this.draws;
    const read = this.problem.variables[variable];
    if (read.kind === "category" && levels && ranks[1] >= 0.5) {
      const level = random.integer(read.levelCount + 1);
      const moved = levels.includes(level)
        ? levels.filter((one) => one !== level)
        : [...levels, level];
      return this.place(variable, shape, ranks, anchoring, moved);
    }
    if (shape <= SHAPES.line) return undefined;
    const moved: [number, number] = [ranks[0], ranks[1]];
    const which = shape === SHAPES.ramp ? random.integer(2) : 0;
    // Strides run from a quarter of the rows down to one in 200, and turn back at the ends.
    const far = Math.abs(moved[which] + 0.25 * 50 ** -random.uniform() * normal()) % 2;
    moved[which] = far > 1 ? 2 - far : far;
    return this.place(variable, shape, moved, anchoring, levels);
  }

  private place(
    variable: number,
    shape: number,
    ranks: readonly [number, number],
    anchoring: number,
    levels: readonly number[] | undefined,
  ): DrawnFactor {
    const quantiles = this.problem.quantiles[variable];
    const [first, second] = ranks;
    let [from, to] = [0, 1];
    if (shape === SHAPES.step) [from, to] = [first, first];
    else if (shape === SHAPES.hinge) [from, to] = second < 0.5 ? [0, first] : [first, 1];
    else if (shape === SHAPES.ramp) [from, to] = [Math.min(first, second), Math.max(first, second)];
    const low = quantiles[Math.round(from * (quantiles.length - 1))];
    const high = quantiles[Math.round(to * (quantiles.length - 1))];
    const anchor = anchoring === 0 ? meanOf(quantiles, low, high, levels) : anchoring - 1;
    return { variable, low, high, levels, anchor, shape, ranks, anchoring };
  }

  private pick(counts: readonly number[]): number {
    let wanted = this.draws.random.uniform() * sumOf(counts);
    let at = 0;
    for (; at < counts.length - 1 && wanted >= counts[at]; at++) wanted -= counts[at];
    return at;
  }
}

function sumOf(counts: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < counts.length; at++) total += counts[at];
  return total;
}

function meanOf(
  quantiles: Float32Array,
  low: number,
  high: number,
  levels: readonly number[] | undefined,
): number {
  let [sum, count] = [0, 0];
  for (let at = MEAN_STEP / 2; at < quantiles.length; at += MEAN_STEP, count++) {
    const value = quantiles[at];
    if (levels) sum += Number(levels.includes(value));
    else if (value > low) sum += value >= high ? 1 : (value - low) / (high - low);
  }
  return sum / count;
}
