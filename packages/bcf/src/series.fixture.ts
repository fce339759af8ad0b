import { Random } from "@causal/core";

/** Stationary first-order autoregressive chains of variance 1, one after another. */
export function autoregressive(
  correlation: number,
  chains: number,
  length: number,
  change: (value: number, chain: number, step: number) => number = (value) => value,
): Float64Array {
  const random = new Random(1, "series");
  let value = 0;
  return Float64Array.from({ length: chains * length }, (_, at) => {
    const kept = at % length === 0 ? 0 : correlation;
    value = kept * value + Math.sqrt(1 - kept * kept) * random.normal();
    return change(value, Math.floor(at / length), at % length);
  });
}
