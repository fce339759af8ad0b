/** Finds values' places among ascending edges: first by an even grid, then by halving. */
export class EdgeSearch {
  private readonly edges: Float64Array;
  private readonly lowest: number;
  private readonly scale: number;
  /** For each cell of the grid, where a stretch of `length` edges that holds all its own starts. */
  private readonly starts: Int32Array;
  private readonly length: number;

  /** A grid pays only for more values than there are edges. */
  constructor(edges: Float64Array, valueCount: number) {
    const scale = (2 * edges.length) / (edges[edges.length - 1] - edges[0]);
    const hasGrid = valueCount > edges.length && Number.isFinite(scale);
    this.edges = edges;
    this.lowest = edges[0] ?? 0;
    this.scale = hasGrid ? scale : 0;
    const counts = new Int32Array(hasGrid ? 2 * edges.length : 1);
    this.starts = counts;
    if (hasGrid) for (const edge of edges) counts[this.cellOf(edge)]++;
    else counts[0] = edges.length;
    this.length = counts.reduce((most, count) => Math.max(most, count));
    for (let cell = 0, before = 0; cell < counts.length; cell++) {
      const own = counts[cell];
      this.starts[cell] = Math.min(before, edges.length - this.length);
      before += own;
    }
  }

  /** Writes how many edges are below each value. All take each step together, so none waits. */
  countBelow(values: Float64Array, counts: Int32Array): void {
    const { edges, starts } = this;
    for (let row = 0; row < values.length; row++) counts[row] = starts[this.cellOf(values[row])];
    for (let length = this.length; length > 0; length >>= 1) {
      const half = length >> 1;
      for (let row = 0; row < values.length; row++) {
        const low = counts[row];
        counts[row] = low + ((length - half) & -Number(edges[low + half] < values[row]));
      }
    }
  }

  private cellOf(value: number): number {
    const place = (value - this.lowest) * this.scale;
    const last = this.starts.length - 1;
    return place > 0 ? (place < last ? place | 0 : last) : 0;
  }
}
