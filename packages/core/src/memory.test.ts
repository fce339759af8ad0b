import { totalmem } from "node:os";
import { afterEach, expect, test, vi } from "vitest";
import { inlineExecutor, requireMemory, withContext } from "./index.js";
import { refusal } from "./small-models.fixture.js";

const ask = (limit, bytes) => () => requireMemory(limit, bytes, "The work", "Do less.");

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("work is refused only past the limit, with both sizes and the remedy", () => {
  expect(ask({ memory: 0.5 }, 5e8)).not.toThrow();
  expect(ask({ memory: 0.5 }, 1.2345e12)).toThrow(
    refusal(
      "too-large",
      /^The work needs about 1,230 GB of memory, and `memory` allows 500 MB\. Do less\.$/,
    ),
  );
});

test("the limit is the machine's total, or its container's if that is less", () => {
  const container = vi.spyOn(process, "constrainedMemory").mockReturnValue(0);
  expect(ask({}, totalmem())).not.toThrow();
  expect(ask({}, totalmem() + 1)).toThrow(refusal("too-large", /there is/));
  container.mockReturnValue(2e8);
  expect(ask({}, 3e8)).toThrow(refusal("too-large", /there is 200 MB/));
});

test("a browser is taken to have 4 GB", () => {
  vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  expect(ask({}, 5e9)).toThrow(refusal("too-large", /there is 4 GB/));
});

test("every stage of a run knows its memory and its threads", async () => {
  const seen = (run) =>
    withContext(run, [], async (context) => {
      const { memory, threads } = context.stage("a", 1).stage("b", 1);
      return { memory, threads };
    });
  expect(await seen({ memory: 2, threads: 3 })).toEqual({ memory: 2, threads: 3 });
  expect(await seen({ executor: inlineExecutor, threads: 3 })).toEqual({ threads: 1 });
  await expect(seen({ memory: 0 })).rejects.toThrow(refusal("invalid-option", /`memory`/));
});
