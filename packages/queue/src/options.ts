import { CausalError, parseOptions } from "@causal/core";
import { z } from "zod";

export const seconds = z.number().min(0.5).max(86_400);

export const commonOptions = z.strictObject({
  /** A redis:// or rediss:// URL. Without one, the variable CAUSAL_REDIS_URL must hold it. */
  redis: z.string().optional(),
  /** Told of trouble that may pass, such as a lost connection. */
  onNotice: z
    .custom<(notice: string) => void>((value) => typeof value === "function", "expected a function")
    .optional(),
});

/** A URL in place of the options would be quoted back, with its password. */
export function parseQueueOptions<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  owner: string,
): z.output<Schema> {
  if (typeof input !== "string") return parseOptions(schema, input, owner);
  throw new CausalError(
    "invalid-option",
    `The options of ${owner} are an object. Give a URL as { redis: URL }.`,
  );
}
