// Small buffers at fixed addresses, so that inner loops reach them with constant offsets.

/**
 * Seven f32: the sums of the four floats of a node's labels; the sum of the first one's squares; 1
 * if the fourth is not a count but a second response; and a ridge, which is a weight that each child
 * has beyond its rows'. The total weight includes both children's.
 */
export const TOTALS: u32 = 64;
/**
 * Six f32: the penalty; the least share that a child must have; the least of each count that it
 * must have; and the share that one of each count is worth.
 */
export const LIMITS: u32 = TOTALS + 32;
/** Eight f32: what `sumMoments` found. */
export const MOMENTS: u32 = LIMITS + 32;
/** Three f32: a, b and c for `labelResiduals`. */
export const RESIDUAL: u32 = MOMENTS + 32;
/** For each of 16 masks, the swizzle that moves the marked ones of four words to the front. */
export const PERMUTATIONS: u32 = 256;
/** i32 per level, and four to spare: sort keys. */
export const LEVEL_KEYS: u32 = 512;
/** For each of four lanes, u8 per cell: the level that `orderLevels` put there. */
export const LEVELS: u32 = LEVEL_KEYS + 4 * 256 + 64;
/** Four f32 per cell: what the further planes add to the gain's numerator, or NaN to bar the cut. */
export const EXTRA: u32 = LEVELS + 4 * 256;
/**
 * Three vectors for each plane but the first: where its running sums start; the most that their
 * squares may be; and a mask of those whose squares are gains.
 */
export const PLANE_LIMITS: u32 = EXTRA + 16 * 256;
export const MOST_PLANES: u32 = 65;
/** A square of f32, wide enough for the records of a hundred arms. */
export const SQUARE: u32 = PLANE_LIMITS + 48 * (MOST_PLANES - 1);
// Trees of classes have no other use for the square.
/** Four f32: the values of y that part ordered classes. */
export const CLASS_CUTS: u32 = SQUARE;
/** Sixteen f32, and as many to work in. */
export const SORTED_SAMPLE: u32 = CLASS_CUTS + 16;
/** f64 per class. */
export const CLASS_WEIGHTS: u32 = SORTED_SAMPLE + 128;
/** Four f64 per class: its labels in one plane, for a weight of 1. */
export const CLASS_LABELS: u32 = CLASS_WEIGHTS + 8 * 260;
/** The first address that callers may use. */
export const FREE: u32 = SQUARE + 4 * 104 * 104;

// A histogram covers up to LANES columns. These are byte offsets from its start.

export const LANES: u32 = 8;
/** u16 per lane: the column's position in a row of bins. They ascend. */
export const COLUMNS: u32 = 0;
/** 16 bits per lane: cell = ceil((bin - origin) * scale / 2^GRID_BITS), and 0 for a missing value. */
export const GRID_ORIGINS: u32 = 16;
export const GRID_SCALES: u32 = 32;
export const GRID_BITS: u32 = 10;
/** u32: the number of lanes in use, and the highest cell that any of them uses. */
export const LANE_COUNT: u32 = 48;
export const LAST_CELL: u32 = 52;
/** u32: labels of more than four floats take several planes of cells, this many bytes apart. */
export const PLANE_COUNT: u32 = 56;
export const PLANE_BYTES: u32 = 60;
/** i32 per lane: the best cut's gain as float bits, with the cut in the low CUT_BITS. */
export const CUTS: u32 = 64;
export const CUT_BITS: u32 = 9;
export const CUT_MISSING_LEFT: u32 = 256;
/** u16 per lane: the highest bin less the origin. */
export const GRID_RANGES: u32 = 96;
/** u16 per lane: where cuts are drawn and not searched, the one cell to cut after. */
export const DRAWN_CUTS: u32 = 112;
/** For categories, a bit per lane and level: only the marked cells, up to the highest bin, are in use. */
export const LEVEL_SETS: u32 = 128;
export const LEVEL_SET_BYTES: u32 = 32;
/** The cells, by position and then by lane. A cell sums the four floats of its rows' labels. */
export const CELLS: u32 = LEVEL_SETS + LANES * LEVEL_SET_BYTES;
export const CELL_BYTES: u32 = 16;
export const CELL_ROW_BYTES: u32 = LANES * CELL_BYTES;
export const CELL_ROW_SHIFT: u32 = 7;
export const MOST_CELLS: u32 = 256;

// A test packs a split into 31 bits: the column above TEST_COLUMN_SHIFT, two flags, a threshold.
export const TEST_THRESHOLD: u32 = 0x1fff;
export const TEST_MISSING_RIGHT: u32 = 0x2000;
export const TEST_CATEGORY: u32 = 0x4000;
export const TEST_COLUMN_SHIFT: u32 = 16;
