import { expect, it } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import template from "../../template.json" with { type: "json" };
import { generateTemplate } from "../../tools/build/template.ts";

it("template.json shows what the data models store; `npm run template` renews it", async () => {
  expect(template).toEqual(JSON.parse(JSON.stringify(await generateTemplate())));
});

it.each(["Actor", "Item"])("the manifest declares every %s type, and no other", (name) => {
  expect(Object.keys(manifest.documentTypes[name]).sort()).toEqual(template[name].types.toSorted());
});
