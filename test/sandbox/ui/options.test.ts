import { describe, expect, it } from "vitest";
import { mergeOptions } from "../../../sandbox/client/applications/api/options.ts";

describe("application options", () => {
  it("joins arrays, merges objects and replaces the rest, leaving the parent's defaults alone", () => {
    const parent = { classes: ["sheet"], window: { title: "A", resizable: false } };
    expect(mergeOptions(parent, { classes: ["hero"], window: { resizable: true } })).toEqual({
      classes: ["sheet", "hero"],
      window: { title: "A", resizable: true },
    });
    expect(parent).toEqual({ classes: ["sheet"], window: { title: "A", resizable: false } });
  });

  it("keeps a document as the very same object", () => {
    const document = new (class Actor {})();
    expect(mergeOptions({}, { document }).document).toBe(document);
  });
});
