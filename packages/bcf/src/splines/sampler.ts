/*
 * Reversible-jump sampling of the terms, with their coefficients integrated out. A coefficient is
 * normal with its term's own variance, and those are inverse gamma about a scale that is learned for
 * the prognosis and another for the effect, so coefficients have Student's distribution.
 */
import type { Draws } from "../sampler/draws.js";
import { changeTerm } from "./changes.js";
import { type Outline, TermPrior } from "./prior.js";
import type { SplineProblem } from "./problem.js";
import type { Regression } from "./regression.js";
import { MOST_TERMS, Sheet } from "./sheet.js";

export interface LiveTerm extends Outline {
  /** Its product is standardised as (product − centre) × scale. */
  readonly centre: number;
  readonly scale: number;
  variance: number;
  /** The sum of its coefficient's posterior mean over the kept draws. */
  kept: number;
}

export interface SamplerState {
  /** In the regression's order. The first have no factors, and never go. */
  readonly terms: LiveTerm[];
  /** The terms that have gone, but were in a kept draw. */
  readonly gone: LiveTerm[];
  readonly scales: number[];
  noise: number;
  concentration: number;
}

/** For the prognosis and the effect: the prior odds of one more term, and the prior mean of the scale. */
const LOG_GROWTH = [0.9, 0.85].map(Math.log);
const SCALE_MEAN = 0.05;
const FREEDOM = 3;
const CONSTANT_VARIANCE = 9;
/** Per row. Products of floats are too coarse to solve with a smaller ridge. */
const LEAST_RIDGE = 1e-5;
const LEAST_NOISE = 1e-8;
/** The share of proposals for the effect, and the shares that add a term and that remove one. */
const EFFECT_SHARE = 0.45;
const JUMP_SHARE = 0.36;

export function startSampler({ inputs, variables }: SplineProblem): SamplerState {
  const constant = (_: unknown, carrier: number): LiveTerm => ({
    factors: [],
    carrier,
    centre: 0,
    scale: 1,
    variance: CONSTANT_VARIANCE,
    kept: 0,
  });
  const terms = Array.from({ length: inputs.length + 1 }, constant);
  return {
    terms,
    gone: [],
    scales: [SCALE_MEAN, SCALE_MEAN],
    noise: 1,
    concentration: variables.length,
  };
}

export class Sampler {
  readonly sheet: Sheet;
  private readonly state: SamplerState;
  private readonly regression: Regression;
  private readonly prior: TermPrior;
  private readonly draws: Draws;
  private readonly constants: number;

  /** It changes the state as it goes. */
  constructor(problem: SplineProblem, rows: Uint32Array, state: SamplerState, draws: Draws) {
    this.state = state;
    this.draws = draws;
    this.constants = problem.inputs.length + 1;
    this.sheet = new Sheet(problem, rows);
    this.regression = this.sheet.regression;
    this.regression.noise = state.noise;
    this.prior = new TermPrior(problem, draws, state.concentration);
    for (const term of state.terms) {
      this.sheet.offer(term.factors, term.carrier);
      this.regression.consider(this.ridge(term.variance));
      this.regression.add();
      if (term.factors.length > 0) this.prior.count(term, 1);
    }
  }

  propose(): void {
    const { random } = this.draws;
    const { terms } = this.state;
    const role = Number(random.uniform() < EFFECT_SHARE);
    const kind = random.uniform();
    if (kind < JUMP_SHARE) {
      this.proposeBirth(role);
      return;
    }
    if (this.prior.sizes[role] === 0) return;
    let column: number;
    do column = this.constants + random.integer(terms.length - this.constants);
    while (Math.min(1, terms[column].carrier) !== role);
    // The prior of a term is that given all the others.
    this.prior.count(terms[column], -1);
    const now =
      kind < 2 * JUMP_SHARE ? this.proposeDeath(column, role) : this.proposeChange(column, role);
    if (now) this.prior.count(now, 1);
  }

  /** Adds the present posterior means to the terms' sums. */
  keep(): void {
    for (const [column, term] of this.state.terms.entries()) {
      term.kept += this.regression.means[column];
    }
  }

  /** Draws the coefficients, and from them the noise and every prior that is learned. */
  drawScales(): void {
    const { draws, state, regression, sheet, prior } = this;
    const coefficients = regression.drawCoefficients(draws.normal);
    const squares = sheet.squaredResiduals(coefficients);
    // Its prior must be proper: with as many terms as rows, the evidence does not fall as it nears 0.
    const noise = Math.max(LEAST_NOISE, draws.variance(state.noise, squares, sheet.total, 1));
    // Rows that repeat each other within clusters count for less, as if they were noisier.
    state.noise = regression.noise = noise * sheet.designEffect(regression.size);

    const precisions = [0, 0];
    for (let column = this.constants; column < regression.size; column++) {
      const term = state.terms[column];
      const role = Math.min(1, term.carrier);
      const rate = (FREEDOM * state.scales[role] + coefficients[column] ** 2) / 2;
      term.variance = rate / draws.gamma((FREEDOM + 1) / 2);
      precisions[role] += 1 / term.variance;
    }
    for (const role of [0, 1]) {
      const rate = 1 / SCALE_MEAN + (FREEDOM * precisions[role]) / 2;
      // Terms far below a coefficient's standard error could not be told from none, and would pile up.
      const least = (regression.noise / sheet.total) * (role === 0 ? 1 : 4);
      state.scales[role] = Math.max(
        least,
        draws.gamma(1 + (FREEDOM * prior.sizes[role]) / 2) / rate,
      );
    }
    prior.variables.drawConcentration(draws);
    state.concentration = prior.variables.concentration;
    regression.refit((column) => this.ridge(state.terms[column].variance));
  }

  private proposeBirth(role: number): void {
    const { prior, regression, state } = this;
    if (regression.size >= this.constants + MOST_TERMS) return;
    const outline = prior.drawTerm(role);
    const variance = (FREEDOM * state.scales[role]) / 2 / this.draws.gamma(FREEDOM / 2);
    const ridge = this.ridge(variance);
    const odds = prior.logOdds(outline) + LOG_GROWTH[role];
    if (!this.offer(outline, odds, ridge)) return;
    if (this.accepts(regression.gainOfOffer(ridge) + odds))
      prior.count(this.add(outline, variance), 1);
  }

  /** Each of the next two returns the term that now stands for the one in `column`. */
  private proposeDeath(column: number, role: number): LiveTerm | undefined {
    const term = this.state.terms[column];
    const gain = this.regression.gainOf(column, this.ridge(term.variance));
    if (!this.accepts(-gain - this.prior.logOdds(term) - LOG_GROWTH[role])) return term;
    this.remove(column);
    return undefined;
  }

  private proposeChange(column: number, role: number): LiveTerm {
    const { regression, prior } = this;
    const term = this.state.terms[column];
    const changed = changeTerm(term, role, prior, this.draws);
    const ridge = this.ridge(term.variance);
    if (!changed || !this.offer(changed.outline, changed.logOdds, ridge)) return term;
    const gain = regression.gainInPlaceOf(column, ridge) - regression.gainOf(column, ridge);
    if (!this.accepts(gain + changed.logOdds)) return term;
    this.remove(column);
    this.sheet.move(regression.size + 1, regression.size);
    regression.consider(ridge);
    return this.add(changed.outline, term.variance);
  }

  private offer({ factors, carrier }: Outline, logOdds: number, ridge: number): boolean {
    if (logOdds === Number.NEGATIVE_INFINITY) return false;
    if (!this.sheet.offer(factors, carrier)) return false;
    this.regression.consider(ridge);
    return true;
  }

  private add({ factors, carrier }: Outline, variance: number): LiveTerm {
    const { centre, scale } = this.sheet;
    const term = { factors, carrier, centre, scale, variance, kept: 0 };
    this.regression.add();
    this.state.terms.push(term);
    return term;
  }

  private remove(column: number): void {
    const { terms, gone } = this.state;
    if (terms[column].kept !== 0) gone.push(terms[column]);
    this.regression.remove(column);
    this.sheet.move(terms.length - 1, column);
    terms[column] = terms[terms.length - 1];
    terms.pop();
  }

  private ridge(variance: number): number {
    return this.regression.noise / variance + LEAST_RIDGE * this.sheet.total;
  }

  private accepts(logRatio: number): boolean {
    return Math.log(this.draws.random.uniform()) < logRatio;
  }
}
