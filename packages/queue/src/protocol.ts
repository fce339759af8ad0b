// What clients and workers say to each other. None of it is a path or code.
import type { ErrorCode } from "@causal/core/runtime";
import { z } from "zod";

export const PREFIX = "causal";
export const QUEUE = "tasks";

/** BullMQ's check of the version needs INFO, which a user without `@dangerous` commands lacks. */
export const BULLMQ_OPTIONS = { prefix: PREFIX, skipVersionCheck: true } as const;

/** The BullMQ name of every job. It changes whenever the form of an order does. */
export const ORDER_FORMAT = "order-2";

const blobSchema = z.object({ hash: z.string(), size: z.int().min(0) });

/** Bytes in Redis, by their SHA-256. */
export type BlobName = z.output<typeof blobSchema>;

/** A value: the blob of its structure, and then one for each of its large arrays. */
const parcelSchema = z.array(blobSchema).min(1);

export const addressee = z.object({ run: z.uuid(), id: z.string() });

/** One input of one job. */
export const orderSchema = addressee.extend({
  job: z.int(),
  task: z.object({
    package: z.string(),
    version: z.string(),
    name: z.string(),
    /** Node's major version. `Math.pow` differs in the last bit between 20 and 24, and so do fits. */
    node: z.int(),
  }),
  shared: parcelSchema,
  input: parcelSchema,
});

export type Order = z.output<typeof orderSchema>;
export type TaskName = Order["task"];

export interface Failure {
  readonly message: string;
  readonly code?: ErrorCode;
  readonly stack?: string;
  /** Why a thread stopped. */
  readonly cause?: string;
  /** The queue is at fault and not the task, so the whole run ends. */
  readonly isFatal?: boolean;
}

/** An output's name is unique to the attempt, so two attempts never mix their chunks. */
type Outcome =
  | { readonly output: { readonly name: string; readonly size: number } }
  | { readonly failure: Failure };

export type Reply = Outcome & { readonly id: string };
