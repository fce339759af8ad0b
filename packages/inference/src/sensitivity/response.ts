/* How one average effect responds to the strength of confounding, and where its conclusion flips. */

export interface Band {
  readonly estimate: number;
  readonly stdError: number;
  readonly lower: number;
  readonly upper: number;
}

export interface SensitivityPoint extends Band {
  /** The multiple of the confounding function. */
  readonly strength: number;
}

export type Response = (strength: number) => Band;

/** The strengths nearest to 0 at which the conclusion changes, or null where none does. */
export interface Flips {
  /** The estimate is 0. */
  readonly estimate: number | null;
  /** The interval first includes 0. It is 0 if the interval always did. */
  readonly interval: number | null;
}

/** Beyond 2 to this power times the natural unit of strength, a flip would be rounding error. */
const MOST_DOUBLINGS = 20;
const BISECTIONS = 60;

/**
 * The exact response of a fit that is held fixed, from the strengths −unit, 0 and unit. Each row's
 * influence is linear in the strength, so the estimate is linear and every squared width is quadratic.
 */
export function exactResponse(before: Band, zero: Band, after: Band, unit: number): Response {
  return (strength) => {
    const t = strength / unit;
    const width = (of: (band: Band) => number): number => {
      const [low, middle, high] = [of(before) ** 2, of(zero) ** 2, of(after) ** 2];
      const curvature = (high + low) / 2 - middle;
      return Math.sqrt(Math.max(0, middle + (t * (high - low)) / 2 + t * t * curvature));
    };
    const estimate = zero.estimate + (t * (after.estimate - before.estimate)) / 2;
    return {
      estimate,
      stdError: width((band) => band.stdError),
      lower: estimate - width((band) => band.estimate - band.lower),
      upper: estimate + width((band) => band.upper - band.estimate),
    };
  };
}

/**
 * A response that passes through the refitted points. Their small departures from the guide are
 * interpolated linearly, and are held level beyond the outermost.
 */
export function throughPoints(guide: Response, points: readonly SensitivityPoint[]): Response {
  const sorted = [...points].sort((a, b) => a.strength - b.strength);
  const guided = sorted.map(({ strength }) => guide(strength));
  return (strength) => {
    const next = sorted.findIndex((point) => point.strength >= strength);
    const right = next < 0 ? sorted.length - 1 : next;
    const left = next > 0 ? next - 1 : right;
    const span = sorted[right].strength - sorted[left].strength;
    const share = span > 0 ? (strength - sorted[left].strength) / span : 0;
    const band = guide(strength);
    const bend = (key: keyof Band): number =>
      band[key] +
      (1 - share) * (sorted[left][key] - guided[left][key]) +
      share * (sorted[right][key] - guided[right][key]);
    return {
      estimate: bend("estimate"),
      stdError: bend("stdError"),
      lower: bend("lower"),
      upper: bend("upper"),
    };
  };
}

/** `unit` is the strength at which a flip could first be expected. */
export function findFlips(response: Response, unit: number): Flips {
  const sign = response(0).estimate < 0 ? -1 : 1;
  const nearEnd = sign > 0 ? "lower" : "upper";
  return {
    estimate: nearestRoot((strength) => sign * response(strength).estimate, unit),
    interval: nearestRoot((strength) => sign * response(strength)[nearEnd], unit),
  };
}

/** The gap is concave, or nearly so: once it has closed it stays closed, and doubling cannot miss it. */
function nearestRoot(gap: (strength: number) => number, unit: number): number | null {
  if (gap(0) <= 0) return 0;
  for (let doubling = 0; doubling <= MOST_DOUBLINGS; doubling++) {
    const reach = unit * 2 ** doubling;
    const roots = [reach, -reach].filter((end) => gap(end) <= 0).map((end) => bisect(gap, end));
    if (roots.length > 0) return roots.sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  }
  return null;
}

/** The point between 0, where the gap is positive, and `end`, where it is not. */
export function bisect(gap: (at: number) => number, end: number): number {
  let [open, closed] = [0, end];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (open + closed) / 2;
    if (gap(middle) > 0) open = middle;
    else closed = middle;
  }
  return closed;
}

/** `count` values at equal steps, with both ends. */
export function evenSteps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) => {
    const share = step / (count - 1);
    return (1 - share) * from + share * to;
  });
}
