import { diagnose } from "@causal/bcf";
import type { Table } from "@causal/core";
import { mean, median } from "simple-statistics";
import { z } from "zod";
import { OURS } from "./contenders.js";
import {
  type Contender,
  type Inputs,
  type JobResult,
  runJob,
  type Settings,
  withInputs,
} from "./job.js";
import { pooled } from "./measure.js";
import { pairedRatio } from "./scores.js";
import { count, countList, type SuiteContext } from "./suite.js";
import { type Columns, fixed, ratio, withError } from "./tables.js";

const WARM_UP_ROWS = 1000;
const MOST_TEST_ROWS = 20_000;

/** The options of every suite of matches. */
export const matchOptions = z.strictObject({
  rows: count.optional().describe("training rows, instead of each case's own"),
  rounds: count.default(200).describe("boosting rounds (default: 200)"),
  threads: countList.default([1, 2]).describe("thread counts to time (default: 1,2)"),
  start: z
    .enum(["warm", "cold"])
    .default("warm")
    .describe(
      `warm: each process first fits ${WARM_UP_ROWS} rows untimed; or cold (default: warm)`,
    ),
  only: z.literal("causal").optional().describe("causal: run without the peer"),
});

type Method = Pick<Settings, "method" | "options" | "keepsDraws">;

/** One of our methods and its counterpart, at equal settings. */
export interface Match {
  readonly name: string;
  readonly ours: Method;
  readonly theirs: Method;
  readonly peer?: Contender;
}

/** A problem, whose samples both sides are given. */
export interface Ground {
  readonly name: string;
  draw(seed: number): Required<Inputs<Table>> & { score(estimate: readonly number[]): number };
}

/** One side on one sample. */
export interface Attempt
  extends Pick<JobResult, "fitSeconds" | "predictSeconds" | "peakBytes" | "learnerRows"> {
  /** A side that is only timed predicts nothing, and has none. */
  readonly score?: number;
  /** Of a new row's draws: the median over the rows. */
  readonly effectiveSize?: number;
}

export interface MatchRow {
  readonly name: string;
  readonly data: string;
  readonly threads: number;
  /** The peer's. */
  readonly version?: string;
  readonly causal: Attempt[];
  readonly peer: Attempt[];
}

/** Enough for a steady score, and no more than a tiny run should wait for. */
export function testRowsFor(trainingRows: number): number {
  return Math.min(4 * trainingRows, MOST_TEST_ROWS);
}

/** The sides take turns, each fit in a fresh process. Every run has a new sample. */
export async function playMatches(
  ground: Ground,
  matches: readonly Match[],
  plan: Pick<z.output<typeof matchOptions>, "threads" | "start"> & { readonly runs: number },
  { folder, progress }: SuiteContext,
): Promise<MatchRow[]> {
  const warmUpRows = plan.start === "warm" ? WARM_UP_ROWS : undefined;
  const fixtures = matches.flatMap((match) =>
    plan.threads.map((threads): [Match, MatchRow] => [
      match,
      {
        name: match.name,
        data: ground.name,
        threads,
        version: match.peer?.version,
        causal: [],
        peer: [],
      },
    ]),
  );
  for (let seed = 1; seed <= plan.runs; seed++) {
    const { score, ...tables } = ground.draw(seed);
    await withInputs(tables, folder, async (inputs) => {
      for (const [{ ours, theirs, peer }, { name, threads, ...row }] of fixtures) {
        const attempt = async (contender: Contender, method: Method): Promise<Attempt> => {
          const settings = {
            threads,
            seed,
            warmUpRows,
            effectsOf: "newData",
            intervals: false,
          } as const;
          const job = { ...inputs, ...method, ...settings };
          const { fitSeconds, predictSeconds, peakBytes, learnerRows, estimate, draws } =
            await runJob(contender, job, folder);
          progress(
            `${name}, ${ground.name}, threads ${threads}: ${contender.name} ${fitSeconds.toFixed(2)} s`,
          );
          return {
            fitSeconds,
            predictSeconds,
            peakBytes,
            learnerRows,
            score: estimate.length > 0 ? score(estimate) : undefined,
            effectiveSize:
              draws &&
              median(draws.map((own) => diagnose(Float64Array.from(own), 1).effectiveSize)),
          };
        };
        row.causal.push(await attempt(OURS, ours));
        if (peer) row.peer.push(await attempt(peer, theirs));
      }
    });
  }
  return fixtures.map(([, row]) => row);
}

/** Median times, and mean scores with their paired ratio. */
export function matchColumns(scoreName: string): Columns<MatchRow> {
  const seconds = (
    attempts: readonly Attempt[],
    measure: "fitSeconds" | "predictSeconds",
  ): number | undefined => pooled(attempts, (attempt) => attempt[measure]);
  const scores = (attempts: readonly Attempt[]): number[] =>
    attempts.map(({ score }) => score as number);
  return {
    Threads: ({ threads }) => fixed(threads, 0),
    Seconds: ({ causal }) => fixed(seconds(causal, "fitSeconds"), 2),
    "Peer seconds": ({ peer }) => fixed(seconds(peer, "fitSeconds"), 2),
    "Speed-up": ({ causal, peer }) =>
      fixed(ratio(seconds(peer, "fitSeconds"), seconds(causal, "fitSeconds")), 2),
    "Predict seconds": ({ causal }) => fixed(seconds(causal, "predictSeconds"), 3),
    "Peer predict seconds": ({ peer }) => fixed(seconds(peer, "predictSeconds"), 3),
    [scoreName]: ({ causal }) => fixed(mean(scores(causal)), 4),
    [`Peer ${scoreName}`]: ({ peer }) =>
      peer.length > 0 ? fixed(mean(scores(peer)), 4) : undefined,
    Ratio({ causal, peer }) {
      if (peer.length === 0) return undefined;
      return withError(pairedRatio(scores(causal), scores(peer)), 3);
    },
  };
}
