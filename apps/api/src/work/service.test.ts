import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openService } from "./service.ts";

const home = process.env.PARMS_TEST_MODELS_HOME;

test.skipIf(!home)(
  "encoders run in workers, which can be closed in the middle of their work",
  async () => {
    const service = openService({ home });
    onTestFinished(() => service.close());
    const streams = async (models) => {
      const json = await service.run({ name: "ask", input: { q: "Who was Moses?", models } });
      return JSON.parse(json.toString()).streams.join();
    };
    expect(await streams(undefined)).toContain("encoder");
    expect(await streams(false)).not.toContain("encoder");
    const many = Promise.allSettled(Array.from({ length: 200 }, () => streams(true)));
    await setTimeout(50);
    await service.close();
    expect((await many).at(-1).reason.message).toContain("shutting down");
  },
  600_000,
);
