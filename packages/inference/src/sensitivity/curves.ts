/* Every followed average as a function of the strength of one confounding function. */
import type { Warning } from "@causal/core";
import type { Baseline } from "./baseline.js";
import type { Correction } from "./correction.js";
import {
  type Band,
  exactResponse,
  type Flips,
  findFlips,
  type Response,
  throughPoints,
} from "./response.js";
import type { Direct } from "./routes.js";

/** Fits again at one strength, as this share of the progress. */
export type Refit = (strength: number, share: number) => Promise<readonly Band[]>;

/** A flip is settled by a refit whose estimate, or interval's end, is within this many standard errors of 0. */
const FLIP_TOLERANCE = 0.1;
const MOST_REFITS_PER_FLIP = 3;

export const UNSETTLED_FLIP: Warning = {
  code: "unsettled-flip",
  message: `The refits vary too much to confirm every flip within ${FLIP_TOLERANCE} standard errors, so some lie between refits. Give the estimator more trees or draws, or leave out \`refit\`.`,
};

/** They begin as the exact responses of the one fit, and are bent to pass through each refit. */
export class Curves {
  private readonly guides: readonly Response[];
  private readonly units: readonly number[];
  private readonly refitted = new Map<number, readonly Band[]>();

  constructor({ effects }: Baseline, direct: Direct, correction: Correction) {
    // No bias exceeds twice the largest |c|, so this is about the least strength that flips an effect.
    this.units = effects.map(
      ({ estimate, stdError }) => (Math.abs(estimate) + stdError || 1) / (correction.size || 1),
    );
    const unit = Math.max(...this.units);
    const [before, zero, after] = [-unit, 0, unit].map((strength) => direct(correction, strength));
    this.guides = effects.map((_, at) => exactResponse(before[at], zero[at], after[at], unit));
  }

  response(at: number): Response {
    if (this.refitted.size === 0) return this.guides[at];
    const points = [...this.refitted].map(([strength, bands]) => ({ strength, ...bands[at] }));
    return throughPoints(this.guides[at], points);
  }

  flips(at: number): Flips {
    return findFlips(this.response(at), this.units[at]);
  }

  /** The strength that is natural for showing a curve: where its estimate flips, if it does. */
  reach(at: number): number {
    return this.flips(at).estimate || this.units[at];
  }

  async refitAt(strengths: readonly number[], refit: Refit, share: number): Promise<void> {
    const fresh = [...new Set(strengths)].filter((strength) => !this.refitted.has(strength));
    for (const strength of fresh) {
      this.refitted.set(strength, await refit(strength, share / fresh.length));
    }
  }

  /** Refits where each flip is predicted, until a refit confirms it. False if some flip stayed unconfirmed. */
  async settleFlips(refit: Refit, share: number): Promise<boolean> {
    const each = share / (2 * this.guides.length * MOST_REFITS_PER_FLIP);
    let isSettled = true;
    for (const at of this.guides.keys()) {
      for (const kind of ["estimate", "interval"] as const) {
        for (let tries = 0; !this.isConfirmed(at, kind); tries++) {
          if (tries === MOST_REFITS_PER_FLIP) {
            isSettled = false;
            break;
          }
          await this.refitAt([this.flips(at)[kind] as number], refit, each);
        }
      }
    }
    return isSettled;
  }

  private isConfirmed(at: number, kind: keyof Flips): boolean {
    if (!this.flips(at)[kind]) return true;
    const end = this.response(at)(0).estimate < 0 ? "upper" : "lower";
    return [...this.refitted.values()].some(
      ({ [at]: band }) =>
        Math.abs(band[kind === "estimate" ? kind : end]) <= FLIP_TOLERANCE * band.stdError,
    );
  }
}
