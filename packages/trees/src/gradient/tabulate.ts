/*
 * A tree that makes few different tests is a table, whose index is their answers. A symmetric tree
 * makes one for each level. All rows can then take all the tests together, with no branch.
 */
import { predictingLayout, tableLayout } from "@causal/kernels";
import type { Binning } from "../binning.js";
import { type Ensemble, treeAt, treeCount } from "../ensemble.js";
import {
  isCategoryTest,
  LEAF,
  LEVEL_SET_WORDS,
  numericTest,
  type Split,
  splitAt,
  type Tree,
  testColumn,
} from "../tree.js";
import { doubled } from "../tree-writer.js";

/** An ensemble of one float per leaf, in the arrays that the kernel `sumTables` describes. */
export interface LeafTables {
  readonly treeCount: number;
  /** The numeric features that are tested, in their order in a block. */
  readonly features: readonly number[];
  readonly tests: Uint32Array;
  readonly edges: Float64Array;
  readonly sets: Int32Array;
  readonly entries: Float32Array;
}

/** An index is a byte. */
const MOST_TESTS = 8;
/** A node's path is a byte of the tests that it took to the left, one of those to the right, and this. */
const REACHED = 65_536;

/**
 * The tables of an ensemble, unless some tree makes too many tests. Columns past the binning's
 * numeric ones must have bins below 256.
 *
 * A node that saw no missing values sends them to its larger child, so the nodes of one test can
 * disagree about them. A row that lacks such a value is given NaN, and has to be routed.
 */
export function tabulate(ensemble: Ensemble, binning: Binning): LeafTables | undefined {
  const writer = new TableWriter(binning);
  for (let index = 0; index < treeCount(ensemble); index++) {
    if (!writer.add(treeAt(ensemble, index))) return undefined;
  }
  for (const column of writer.disputed) writer.add(spoilMissing(column));
  return writer.finish();
}

/** A tree that gives NaN where a column is missing, and otherwise 0. */
function spoilMissing(column: number): Tree {
  const isPresent = numericTest(column, predictingLayout.TEST_THRESHOLD, false);
  return {
    nodes: Int32Array.of(isPresent, 1, LEAF, 0, LEAF, 1),
    leaves: Float32Array.of(0, Number.NaN),
  };
}

class TableWriter {
  /** The columns whose missing values one test sends both ways. */
  readonly disputed = new Set<number>();
  private readonly numeric: Extract<Binning[number], { edges: unknown }>[];
  /** For each numeric feature so far, its place in a block. */
  private readonly places = new Map<number, number>();
  private readonly tests: number[] = [];
  private readonly edges: number[] = [];
  private readonly sets: number[] = [];
  private entries = new Float32Array(1 << MOST_TESTS);
  private entryCount = 0;
  private treeCount = 0;

  constructor(binning: Binning) {
    this.numeric = binning.filter((column) => "edges" in column);
  }

  /** Returns false if the tree makes too many tests. */
  add({ nodes, leaves }: Tree): boolean {
    // The first node to make each test. Its place here is its bit in an index.
    const firsts: number[] = [];
    const paths = new Int32Array(nodes.length >> 1);
    paths[0] = REACHED;
    for (let node = 0; node < paths.length; node++) {
      if (paths[node] === 0 || nodes[2 * node] < 0) continue;
      const bit = 1 << this.findTest(nodes, node, firsts);
      if (firsts.length > MOST_TESTS) return false;
      const left = nodes[2 * node + 1];
      paths[left] = paths[node] | bit;
      paths[left + 1] = paths[node] | (bit << MOST_TESTS);
    }
    this.treeCount++;
    this.tests.push(firsts.length);
    for (const node of firsts.toReversed()) this.addTest(nodes, node);
    this.addEntries({ nodes, leaves }, paths, 1 << firsts.length);
    return true;
  }

  finish(): LeafTables {
    return {
      treeCount: this.treeCount,
      features: [...this.places.keys()],
      tests: new Uint32Array(this.tests),
      edges: new Float64Array(this.edges),
      sets: new Int32Array(this.sets),
      entries: this.entries.slice(0, this.entryCount),
    };
  }

  /** The place in `firsts` of a node's test, which is added if it is new. */
  private findTest(nodes: Int32Array, node: number, firsts: number[]): number {
    const test = nodes[2 * node];
    for (let at = 0; at < firsts.length && !isCategoryTest(test); at++) {
      const difference = nodes[2 * firsts[at]] ^ test;
      if (difference === predictingLayout.TEST_MISSING_RIGHT) this.disputed.add(testColumn(test));
      else if (difference !== 0) continue;
      return at;
    }
    return firsts.push(node) - 1;
  }

  /** A leaf fills every entry whose index agrees with its path. */
  private addEntries({ nodes, leaves }: Tree, paths: Int32Array, count: number): void {
    const start = this.entryCount;
    this.entryCount += count;
    if (this.entryCount > this.entries.length) this.entries = doubled(this.entries);
    for (let node = 0; node < paths.length; node++) {
      const lefts = paths[node] & (count - 1);
      const rights = (paths[node] >> MOST_TESTS) & (count - 1);
      if (paths[node] === 0 || nodes[2 * node] >= 0 || lefts & rights) continue;
      const free = (count - 1) ^ lefts ^ rights;
      let subset = 0;
      do {
        this.entries[start + lefts + subset] = leaves[nodes[2 * node + 1]];
        subset = (subset - free) & free;
      } while (subset !== 0);
    }
  }

  private addTest(nodes: Int32Array, node: number): void {
    const { IN_SET, KIND_BITS, MISSING_LEFT, MISSING_RIGHT } = tableLayout;
    const { numeric, places } = this;
    const { column, threshold = 0, goesLeft } = splitAt(nodes, node) as Split;
    if (column >= numeric.length) {
      this.tests.push(((column - numeric.length) << KIND_BITS) | IN_SET);
      for (let word = 0; word < LEVEL_SET_WORDS; word++) {
        let bits = 0;
        for (let bit = 0; bit < 32; bit++) bits |= Number(goesLeft(32 * word + bit)) << bit;
        this.sets.push(bits);
      }
      return;
    }
    const { feature, edges } = numeric[column];
    const place = places.get(feature) ?? places.size;
    places.set(feature, place);
    this.tests.push((place << KIND_BITS) | (goesLeft(0) ? MISSING_LEFT : MISSING_RIGHT));
    // A value is compared with the upper edge of the last bin on the left, and so needs no bin itself.
    this.edges.push(edges[threshold - 1] ?? (threshold > 0 ? Infinity : -Infinity));
  }
}
