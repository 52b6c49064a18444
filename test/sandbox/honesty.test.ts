import { beforeAll, describe, expect, it } from "vitest";
import { isFoundrys, isUnder, ownPublicMembers, Project } from "./support/declarations.ts";

/** In foundry-vtt-types for v14, but not in the v13 release that we compile against. */
const SINCE_V14 = {
  ActiveEffect: ["applyChange", "showIcon"],
  Actor: ["tokenActiveEffectChanges"],
  ApplicationV2: ["attachWindow", "detachWindow", "instances"],
  ChatMessage: ["applyMode"],
  Collection: ["every"],
  EmbeddedCollection: ["documentsByType"],
  Scene: ["initialLevel", "levels"],
  TokenDocument: ["level"],
  HTMLProseMirrorElement: ["attributeChangedCallback", "isDirty", "observedAttributes", "open", "save"],
};

/** Options that Foundry copies onto a field, which the types declare only as options. */
const FIELD_OPTIONS = ["choices", "max", "min", "validateKey"];

/** The table's own sidebar and map borrow Foundry's class names, but are no copy of them. */
const isOwnScreen = (declaration) => isUnder("sandbox/client/ui")(declaration.getSourceFile());

/** Classes of Foundry that are plain objects in the sandbox. */
const PLAIN_OBJECTS = ["BasePackage", "DocumentSheetConfig", "PrototypeToken"];

let system, sandbox, sandboxClasses;

beforeAll(() => {
  system = new Project("tsconfig.json");
  sandbox = new Project("sandbox/tsconfig.json");
  sandboxClasses = sandbox.classes(isUnder("sandbox/client"));
});

describe("the sandbox, against Foundry's declarations", () => {
  it("has every member of Foundry that the system uses", () => {
    const anywhere = sandbox.names(isUnder("sandbox"));
    const used = new Set();
    const missing = new Set();
    for (const [name, type] of system.uses(isUnder("src"))) {
      if (!system.isDeclaredIn(isFoundrys, name, type)) continue;
      const ancestry = system.ancestry(type);
      const isPlain = ancestry.some((each) => PLAIN_OBJECTS.includes(each));
      const owner = isPlain ? undefined : ancestry.find((each) => sandboxClasses.has(each));
      const available = owner ? sandbox.members(sandboxClasses.get(owner)) : anywhere;
      used.add(name);
      if (!available.has(name)) missing.add(`${owner ?? system.checker.typeToString(type).slice(0, 40)}.${name}`);
    }
    expect([...missing]).toEqual([]);
    expect([...used]).toEqual(expect.arrayContaining(["localize", "defineSchema", "uuid"]));
  });

  it("gives Foundry's classes no public member that Foundry lacks", () => {
    const foundryClasses = system.classes(isFoundrys);
    const handTyped = system.names(isUnder("src/foundry/v14.ts"));
    const shared = [...sandboxClasses].filter(
      ([name, declaration]) => foundryClasses.has(name) && !isOwnScreen(declaration),
    );
    const invented = shared.flatMap(([name, declaration]) => {
      const declared = new Set([
        ...system.members(foundryClasses.get(name)),
        ...(SINCE_V14[name] ?? []),
        ...(name.endsWith("Field") ? FIELD_OPTIONS : []),
      ]);
      const extra = ownPublicMembers(declaration).filter((member) => !declared.has(member) && !handTyped.has(member));
      return extra.map((member) => `${name}.${member}`);
    });
    expect(invented).toEqual([]);
    expect(shared.map(([name]) => name)).toEqual(expect.arrayContaining(["Actor", "Roll", "ApplicationV2"]));
  });
});
