import erfc from "@stdlib/math-base-special-erfc";

export function normalBelow(value: number): number {
  return erfc(-value / Math.SQRT2) / 2;
}
