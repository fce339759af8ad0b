import { Cholesky } from "@causal/kernels";
import { type Labels, type NodeRows, RECORD, TOTAL } from "@causal/trees/engine";
import { type ForestKind, LEAST_VARIATION, type TreeSettings, twoSidedRule } from "./kind.js";

/**
 * Several arms at once (Nie and Wager 2021): the local least-squares fit of the centred outcome y
 * on an intercept and the centred indicators w of the arms other than control.
 *
 * A record holds y, the arm's number in place of z, the weight g, and then w. With r = (1, w), a
 * leaf keeps the means of g r y, and then of the lower triangle of g r rᵀ.
 */
export function armsKind(contrasts: number): ForestKind {
  const size = contrasts + 1;
  const width = size + (size * (size + 1)) / 2;
  const recordWidth = RECORD.width + contrasts;
  const system = new Cholesky(size);
  const moments = new Float64Array(width);
  const fit = new Float64Array(size);
  const pull = new Float64Array(size);
  const armCounts = new Int32Array(size);
  // For loops that run along the node's rows: a spare column, each w, g, and y or its residuals.
  let columns: Float64Array[] = [];
  let least = 1;
  let leastShare = 0;

  function sumMoments({ values, rows, start, count }: NodeRows): void {
    if (!(columns[0]?.length >= count)) {
      columns = Array.from({ length: size + 2 }, () => new Float64Array(2 * count));
    }
    const weights = columns[size];
    const ys = columns[size + 1];
    let total = 0;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const at = recordWidth * rows[start + index];
      weights[index] = values[at + RECORD.g];
      ys[index] = values[at + RECORD.y];
      total += weights[index];
      sum += weights[index] * ys[index];
    }
    moments[0] = sum;
    moments[size] = total;
    for (let row = 1, at = size + 1; row < size; row++) {
      const own = columns[row];
      let gw = 0;
      let gwy = 0;
      let gww = 0;
      for (let index = 0; index < count; index++) {
        const w = values[recordWidth * rows[start + index] + RECORD.width + row - 1];
        const weighted = weights[index] * w;
        own[index] = w;
        gw += weighted;
        gwy += weighted * ys[index];
        gww += weighted * w;
      }
      moments[row] = gwy;
      moments[at++] = gw;
      for (let column = 1; column < row; column++)
        moments[at++] = sumProduct(weights, own, columns[column], count);
      moments[at++] = gww;
    }
  }

  /** Leaves the intercept and the effects in `fit`, and the system factored. */
  function solveFit(means: Float64Array, start: number): boolean {
    for (let row = 0, at = start + size; row < size; row++) {
      fit[row] = means[start + row];
      for (let column = 0; column <= row; column++)
        system.matrix[row * size + column] = means[at++];
    }
    if (!system.factor(LEAST_VARIATION)) return false;
    system.solve(fit);
    return true;
  }

  /** Leaves in `pull` the row of the inverse that turns r × residual into one contrast's change. */
  function solvePull(contrast: number): void {
    for (let row = 0; row < size; row++) pull[row] = +(row === contrast + 1);
    system.solve(pull);
  }

  /** The first count is the control's rows. Each other arm's rows are a bounded extra label. */
  function labelArms({ values, rows, start, count }: NodeRows, labels: Labels): boolean {
    for (let arm = 0; arm < size; arm++) {
      const extra = contrasts - 2 + arm;
      const out = arm === 0 ? labels.values : labels.extras[extra >> 2];
      let members = 0;
      for (let index = 0, at = arm === 0 ? 2 : extra & 3; index < count; index++, at += 4) {
        const isMember = +(values[recordWidth * rows[start + index] + RECORD.z] === arm);
        out[at] = isMember;
        members += isMember;
      }
      armCounts[arm] = members;
      if (arm > 0 && !labels.bound(extra, members, Math.max(least, (leastShare * members) / 2)))
        return false;
    }
    return true;
  }

  /** Labels each row with its pull on each contrast's effect. */
  function relabel(node: NodeRows, labels: Labels): boolean {
    if (!labelArms(node, labels)) return false;
    sumMoments(node);
    if (!solveFit(moments, 0)) return false;
    const { count } = node;
    const first = labels.values;
    const weights = columns[size];
    const residuals = columns[size + 1];
    for (let column = 1; column < size; column++)
      addMultiple(residuals, -fit[column], columns[column], count);
    const intercept = fit[0];
    // The total weight makes the inverse that of the means, so labels keep their size.
    const total = moments[size];
    for (let index = 0; index < count; index++) {
      residuals[index] = (residuals[index] - intercept) * weights[index] * total;
      first[4 * index + 1] = weights[index];
      first[4 * index + 3] = 1 - first[4 * index + 2];
    }
    const pulls = columns[0];
    let squares = 0;
    for (let contrast = 0; contrast < contrasts; contrast++) {
      solvePull(contrast);
      const constant = pull[0];
      const slope = pull[1];
      const firstArm = columns[1];
      for (let index = 0; index < count; index++) pulls[index] = constant + slope * firstArm[index];
      for (let column = 2; column < size; column++)
        addMultiple(pulls, pull[column], columns[column], count);
      const out = contrast === 0 ? first : labels.extras[(contrast - 1) >> 2];
      for (let index = 0, at = contrast && (contrast - 1) & 3; index < count; index++, at += 4) {
        const label = pulls[index] * residuals[index];
        out[at] = label;
        squares += label * label;
      }
    }
    const { totals } = labels;
    totals[TOTAL.sum] = 0;
    totals[TOTAL.weight] = moments[size];
    totals[TOTAL.firstCount] = armCounts[0];
    totals[TOTAL.secondCount] = count - armCounts[0];
    totals[TOTAL.squares] = squares / contrasts;
    return squares > 0;
  }

  return {
    relabel,
    extraLabels: 2 * contrasts - 1,
    rule(settings: TreeSettings) {
      least = settings.minNodeSize;
      leastShare = settings.alpha;
      return twoSidedRule(settings);
    },
    leaf: {
      width,
      summarize(node: NodeRows, leaves: Float32Array, to: number): void {
        sumMoments(node);
        for (let at = 0; at < width; at++) leaves[to + at] = moments[at] / node.count;
      },
    },
    outputs: contrasts,
    solve(means: Float64Array, at: number, estimates: Float64Array): void {
      const solved = solveFit(means, at);
      for (let contrast = 0; contrast < contrasts; contrast++) {
        estimates[contrast] = solved ? fit[contrast + 1] : Number.NaN;
      }
    },

    // A leaf's influence is pull · (L_ry - L_rr fit).
    influence(
      means: Float64Array,
      start: number,
      contrast: number,
      coefficients: Float32Array,
      to: number,
    ): void {
      if (!solveFit(means, start)) return;
      solvePull(contrast);
      for (let row = 0, at = to + size; row < size; row++) {
        coefficients[to + row] = pull[row];
        for (let column = 0; column < row; column++) {
          coefficients[at++] = -pull[row] * fit[column] - pull[column] * fit[row];
        }
        coefficients[at++] = -pull[row] * fit[row];
      }
    },
  };
}

function sumProduct(a: Float64Array, b: Float64Array, c: Float64Array, count: number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += a[index] * b[index] * c[index];
  return sum;
}

function addMultiple(to: Float64Array, factor: number, from: Float64Array, count: number): void {
  for (let index = 0; index < count; index++) to[index] += factor * from[index];
}
