import { layerKernels } from "@causal/kernels";
import type { Tensor } from "./arena.js";
import type { Tape } from "./tape.js";

/** left × rightᵀ. */
function innerProducts(tape: Tape, left: Tensor, right: Tensor): Tensor {
  const { arena } = tape;
  const result = tape.tensor(left.rows, right.rows, left.learns);
  const [pointRow, resultRow] = [4 * left.stride, 4 * result.stride];
  const zeros = arena.tensor(1, result.stride);
  arena.work += 3 * left.rows * right.rows * left.stride;

  /** ∂own += ∂result × other, with ∂result read along the steps given. */
  function passBack(own: Tensor, other: Tensor, rowBytes: number, stepBytes: number): void {
    const gradients = arena.gradientsOf(own);
    // biome-ignore format: the operands of a product read best in groups
    layerKernels.multiplySingles(
      arena.gradientsOf(result), rowBytes, stepBytes,
      arena.valuesOf(other), pointRow, 4,
      own.rows, own.stride, other.rows,
      gradients, pointRow, gradients, arena.panel,
    );
  }

  return tape.record(
    result,
    // biome-ignore format: the operands of a product read best in groups
    () => layerKernels.multiplySingles(
      arena.valuesOf(left), pointRow, 4,
      arena.valuesOf(right), 4, pointRow,
      left.rows, result.stride, left.width,
      arena.valuesOf(zeros), 0, arena.valuesOf(result), arena.panel,
    ),
    () => {
      passBack(left, right, resultRow, 4);
      passBack(right, left, 4, resultRow);
    },
  );
}

/** |x − y|² = |x|² + |y|² − 2 x · y, for each row x of `left` and y of `right`. */
export function squaredDistances(tape: Tape, left: Tensor, right: Tensor): Tensor {
  const { arena } = tape;
  const dots = innerProducts(tape, left, right);
  const result = tape.tensor(left.rows, right.rows, dots.learns);
  const [ofLeft, ofRight] = [new Float64Array(left.rows), new Float64Array(right.rows)];

  function measure({ at, width, stride }: Tensor, squares: Float64Array): void {
    const { values } = arena;
    for (let row = 0; row < squares.length; row++) {
      let sum = 0;
      for (let own = at + row * stride; own < at + row * stride + width; own++)
        sum += values[own] * values[own];
      squares[row] = sum;
    }
  }

  function passBack({ at, width, stride }: Tensor, sums: Float64Array): void {
    const { values, gradients } = arena;
    for (let row = 0; row < sums.length; row++) {
      for (let own = at + row * stride; own < at + row * stride + width; own++)
        gradients[own] += 2 * sums[row] * values[own];
    }
  }

  return tape.record(
    result,
    () => {
      const { values } = arena;
      measure(left, ofLeft);
      measure(right, ofRight);
      for (let i = 0; i < left.rows; i++) {
        for (let j = 0, pair = i * result.stride; j < right.rows; j++, pair++) {
          values[result.at + pair] = Math.max(
            0,
            ofLeft[i] + ofRight[j] - 2 * values[dots.at + pair],
          );
        }
      }
    },
    () => {
      const { gradients } = arena;
      ofLeft.fill(0);
      ofRight.fill(0);
      for (let i = 0; i < left.rows; i++) {
        for (let j = 0, pair = i * result.stride; j < right.rows; j++, pair++) {
          const gradient = gradients[result.at + pair];
          gradients[dots.at + pair] -= 2 * gradient;
          ofLeft[i] += gradient;
          ofRight[j] += gradient;
        }
      }
      passBack(left, ofLeft);
      passBack(right, ofRight);
    },
  );
}
