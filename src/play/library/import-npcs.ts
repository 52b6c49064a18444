import { fittingPortrait } from "../../data/actor/portrait.ts";
import { updateOperation, creation, removal } from "../../foundry/documents.ts";
import { type Operation, deletion } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";
import { type BodyPlanId, BODY_PLAN_IDS, type BodyPart, BODY_PLANS } from "../../rules/combat/body-plans.ts";
import { BODY_AND_MIND } from "../../rules/core/characteristics.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { slug } from "../../rules/core/slug.ts";
import { escapeText } from "../../rules/text/lines.ts";
import type { ParsedActor } from "../../rules/text/read-stat-block.ts";
import type { ReportGuess } from "../../rules/text/skipped.ts";
import { copyOf } from "../actor/item-copies.ts";
import { write } from "../engine/writer.ts";
import {
  type ImportStatus,
  lastImport,
  updateKeepingEdits,
  importFlags,
  isUnedited,
  importFolder,
} from "./imported.ts";
import { type PastedNpc, type NpcSource, type NpcCatalogue, npcSource, bodyOf } from "./npc-source.ts";

export interface NpcChoice extends PastedNpc {
  /** Whether to update the earlier import of its name or to make another NPC. Left out, likeness decides. */
  target?: "same" | "new";
}

export interface NpcImport {
  id: string;
  name: string;
  status: ImportStatus;
  source: Required<NpcSource>;
  /** The earlier import that it could update. */
  namesake: Actor | undefined;
  shape: BodyPlanId;
  guesses: Parameters<ReportGuess>[];
}

/** How many deleted namesakes the search for an earlier import passes over. */
const MOST_GAPS = 10;

function npcId({ name, epithet }: ParsedActor, number: number): string {
  return derivedId(`imported.npc.${slug(name + epithet)}${number > 1 ? `.${number}` : ""}`);
}

function namesakesOf(block: ParsedActor): Actor[] {
  const found: Actor[] = [];
  for (let number = 1; number <= found.length + MOST_GAPS; number++) {
    const actor = game.actors.get(npcId(block, number));
    if (actor) found.push(actor);
  }
  return found;
}

/** A corrected copy of a stat block differs in one characteristic at most, and has some of the same weapons. */
function isAlike(earlier: NpcSource | undefined, { system, items }: NpcSource): boolean {
  if (!earlier) return false;
  const differences = BODY_AND_MIND.filter((id) => earlier.system.characteristics[id] !== system.characteristics[id]);
  const sameArms = items.some(({ _id }) => earlier.items.some((item) => item._id === _id));
  return differences.length <= 1 && (sameArms || items.length === 0 || earlier.items.length === 0);
}

/** No two blocks of a paste become the same NPC, whatever their names. */
export function planNpcImport(pasted: readonly NpcChoice[], known: NpcCatalogue): NpcImport[] {
  const taken = new Set<string>();
  const claims = pasted.map((npc) => {
    const namesakes = namesakesOf(npc.block);
    const notes = `<pre>${escapeText(npc.block.text)}</pre>`;
    const identical = namesakes.find(
      (actor) => !taken.has(actor.id ?? "") && lastImport<NpcSource>(actor)?.system.notes === notes,
    );
    if (identical) taken.add(identical.id ?? "");
    return { npc, namesakes, identical };
  });
  return claims.map(({ npc, namesakes, identical }): NpcImport => {
    const free = namesakes.filter(({ id }) => !taken.has(id ?? ""));
    const draft = free.length > 0 && !identical ? npcSource(npc, known, () => {}) : undefined;
    const alike = identical ?? free.find((actor) => draft && isAlike(lastImport(actor), draft));
    const namesake = alike ?? free[0];
    const actor = npc.target === "new" ? undefined : npc.target === "same" ? namesake : alike;
    let number = 1;
    while (game.actors.has(npcId(npc.block, number)) || taken.has(npcId(npc.block, number))) number++;
    const id = actor?.id ?? npcId(npc.block, number);
    taken.add(id);

    const earlier = lastImport<NpcSource>(actor);
    const chosen = { ...chosenBefore(earlier, npc.block), ...npc };
    const guesses: NpcImport["guesses"] = [];
    const source = npcSource(chosen, known, (...guess) => guesses.push(guess));
    const status = !actor ? "new" : JSON.stringify(earlier) === JSON.stringify(source) ? "unchanged" : "updates";
    const name =
      actor?.name ?? (number > 1 ? t("Import.npcs.numbered", { name: npc.block.name, number }) : npc.block.name);
    return { id, name, status, source, namesake, shape: bodyOf(chosen).shape, guesses };
  });
}

function chosenBefore(earlier: NpcSource | undefined, { locations }: ParsedActor): Omit<PastedNpc, "block"> {
  const { bodyPlan: stored, bodyParts = [], creature } = earlier?.system ?? {};
  // Armour on some of its parts has made a custom body of the one that was chosen.
  const ids = (parts: readonly BodyPart[]): string => parts.map(({ id }) => id).join();
  const bodyPlan = stored === "custom" ? BODY_PLAN_IDS.find((id) => ids(BODY_PLANS[id]) === ids(bodyParts)) : stored;
  return {
    ...(locations.length === 0 && isOneOf(BODY_PLAN_IDS, bodyPlan) && { bodyPlan }),
    ...(creature && { kind: creature.kind }),
  };
}

function spellCopies(spells: Record<string, number>, known: NpcCatalogue): ReturnType<typeof copyOf>[] {
  return Object.entries(spells).flatMap(([key, skill]) => {
    const spell = known.spells.get(key);
    return spell ? [copyOf(spell, key, { key, skill, ticked: false })] : [];
  });
}

/** What the import decides of each item, by its id. */
function itemFigures({ items, spells = {} }: NpcSource): Map<string, object> {
  const skills = Object.entries(spells).map(([key, skill]) => [derivedId(`spell.${key}`), { skill }] as const);
  return new Map<string, object>([...items.map(({ _id, system }) => [_id, system] as const), ...skills]);
}

/** What the GM has taken away stays away, and what the text no longer has goes unless the GM has edited it. */
function refresh(actor: Actor, source: Required<NpcSource>, known: NpcCatalogue): Operation[] {
  const earlier = lastImport<NpcSource>(actor) ?? source;
  const [before, after] = [itemFigures(earlier), itemFigures(source)];
  const { magicPoints } = source.system;
  const droppedSkills = Object.entries(earlier.system.skills)
    .filter(([id, { points }]) => !source.system.skills[id] && actor.system._source.skills[id]?.points === points)
    .map(([id]) => [`system.skills.${id}`, deletion()] as const);
  const update = {
    ...updateKeepingEdits(actor, earlier.system, source.system),
    ...Object.fromEntries(droppedSkills),
    // MP come and go in play, so a change to them is no edit to keep.
    ...(magicPoints &&
      magicPoints.value !== earlier.system.magicPoints?.value && { "system.magicPoints.value": magicPoints.value }),
    flags: importFlags(source),
  };
  const added = [...source.items, ...spellCopies(source.spells, known)].filter(
    ({ _id }) => !before.has(_id) && !actor.items.has(_id),
  );
  const held = [...before].flatMap(([id, old]) => {
    const item = actor.items.get(id);
    return item ? [{ id, item, old, now: after.get(id) }] : [];
  });
  const changed = held.flatMap(({ item, old, now }) => {
    const itemUpdate = now ? updateKeepingEdits(item, old, now) : {};
    return Object.keys(itemUpdate).length > 0 ? [updateOperation(item, itemUpdate)] : [];
  });
  const dropped = held.filter(({ item, old, now }) => !now && isUnedited(item, old)).map(({ id }) => id);
  return [
    updateOperation(actor, update),
    ...creation("Item", added, actor),
    ...changed,
    ...removal("Item", dropped, actor),
  ];
}

/** A body with a table of its own is pictured as the usual shape that is most like it. */
export function portraitOf({ name, source, shape }: NpcImport): string {
  return fittingPortrait(
    new Actor.implementation({ name, type: "npc", system: source.system, items: source.items } as Actor.CreateData),
    shape,
  );
}

export async function importNpcs(pasted: readonly NpcChoice[], known: NpcCatalogue): Promise<void> {
  await write(() => {
    const folder = importFolder("Actor", t("Import.npcs.folder"));
    const data: object[] = [];
    const updates = planNpcImport(pasted, known).flatMap((plan) => {
      const { id, name, status, source } = plan;
      const img = portraitOf(plan);
      const looks = { name, img, prototypeToken: { texture: { src: img } }, folder: folder.id };
      const items = [...source.items, ...spellCopies(source.spells, known)];
      if (status === "new")
        data.push({ _id: id, type: "npc", ...looks, system: source.system, items, flags: importFlags(source) });
      const actor = game.actors.get(id);
      return actor && status === "updates" ? refresh(actor, source, known) : [];
    });
    return [...(data.length > 0 ? folder.operations : []), ...creation("Actor", data), ...updates];
  });
}
