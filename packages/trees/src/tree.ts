import { predictingLayout } from "@causal/kernels";

/**
 * A tree as plain data. A node is two words. A split holds its test and the index of its left
 * child; the right child follows the left, and for a category the set of bins that go left follows
 * both. A leaf holds LEAF and its index among the leaves.
 */
export interface Tree {
  readonly nodes: Int32Array;
  /** The leaf summary's floats for each leaf. */
  readonly leaves: Float32Array;
}

export const LEAF = -1;
export const LEVEL_SET_WORDS = 8;

const { TEST_CATEGORY, TEST_COLUMN_SHIFT, TEST_MISSING_RIGHT, TEST_THRESHOLD } = predictingLayout;

export function numericTest(column: number, threshold: number, missingLeft: boolean): number {
  return withMissing((column << TEST_COLUMN_SHIFT) | threshold, missingLeft);
}

function withMissing(test: number, left: boolean): number {
  return (test & ~TEST_MISSING_RIGHT) | (TEST_MISSING_RIGHT & (Number(left) - 1));
}

export function categoryTest(column: number): number {
  return (column << TEST_COLUMN_SHIFT) | TEST_CATEGORY;
}

export function isCategoryTest(test: number): boolean {
  return (test & TEST_CATEGORY) !== 0;
}

export function testColumn(test: number): number {
  return test >> TEST_COLUMN_SHIFT;
}

/** Sends one way what a node's rows did not have: missing values, or levels outside `seenLevels`. */
export function sendUnseen(
  test: number,
  missingSeen: boolean,
  leftLevels: Int32Array,
  seenLevels: Int32Array,
  left: boolean,
): number {
  if (!isCategoryTest(test)) return missingSeen ? test : withMissing(test, left);
  for (let word = 0; left && word < LEVEL_SET_WORDS; word++) leftLevels[word] |= ~seenLevels[word];
  return test;
}

/** A split, unpacked for reading. */
export interface Split {
  /** The position in the binning. */
  readonly column: number;
  /** Node indices. */
  readonly left: number;
  readonly right: number;
  /** The highest bin that goes left, or undefined for a category. */
  readonly threshold: number | undefined;
  /** Whether a bin goes left. Bin 0 is the missing value. */
  goesLeft(bin: number): boolean;
}

/** For a category, the set of bins that go left starts at `words[at]`. */
export function sendsLeft(test: number, words: Int32Array, at: number, bin: number): boolean {
  if (test & TEST_CATEGORY) return ((words[at + (bin >> 5)] >> bin) & 1) === 1;
  return bin === 0 ? !(test & TEST_MISSING_RIGHT) : bin <= (test & TEST_THRESHOLD);
}

/** The leaf of the row whose bins start at `bins[at]`, in the tree that starts at `nodes[root]`. */
export function findLeaf(nodes: Int32Array, root: number, bins: Uint16Array, at: number): number {
  let node = root;
  for (let test = nodes[node]; test >= 0; test = nodes[node]) {
    const left = root + 2 * nodes[node + 1];
    node = sendsLeft(test, nodes, left + 4, bins[at + testColumn(test)]) ? left : left + 2;
  }
  return nodes[node + 1];
}

/** The split at a node, or undefined at a leaf. */
export function splitAt(nodes: Int32Array, node: number): Split | undefined {
  const test = nodes[2 * node];
  if (test < 0) return undefined;
  const left = nodes[2 * node + 1];
  const goesLeft = (bin: number): boolean => sendsLeft(test, nodes, 2 * (left + 2), bin);
  const threshold = test & TEST_CATEGORY ? undefined : test & TEST_THRESHOLD;
  return { column: testColumn(test), left, right: left + 1, threshold, goesLeft };
}

/** Whether every path from the root moves forward, stays within the tree and ends in a leaf. */
export function isWellFormed(nodes: Int32Array, leafCount: number, columnCount: number): boolean {
  const reached = new Uint8Array(nodes.length >> 1);
  reached[0] = 1;
  for (let node = 0; node < reached.length; node++) {
    if (!reached[node]) continue;
    const test = nodes[2 * node];
    const link = nodes[2 * node + 1];
    if (test < 0) {
      if (link < 0 || link >= leafCount) return false;
      continue;
    }
    const end = 2 * (link + 2) + (test & TEST_CATEGORY ? LEVEL_SET_WORDS : 0);
    if (link <= node || end > nodes.length || testColumn(test) >= columnCount) return false;
    reached[link] = reached[link + 1] = 1;
  }
  return reached.length > 0;
}
