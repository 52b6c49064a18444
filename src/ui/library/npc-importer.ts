import { skillName } from "../../data/actor/skills.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t, nameIn } from "../../foundry/words.ts";
import {
  type NpcChoice,
  type NpcImport,
  planNpcImport,
  importNpcs,
  portraitOf,
} from "../../play/library/import-npcs.ts";
import { guessesOf } from "../../play/library/npc-guesses.ts";
import { type NpcCatalogue, loadNpcCatalogue } from "../../play/library/npc-source.ts";
import { BODY_PLAN_IDS } from "../../rules/combat/body-plans.ts";
import { addedDamage } from "../../rules/combat/weapon.ts";
import { CREATURE_KINDS } from "../../rules/conditions/creatures.ts";
import { CHARACTERISTIC_LIMIT, HUMAN_MOVE_METERS, BODY_AND_MIND } from "../../rules/core/characteristics.ts";
import { parseDice } from "../../rules/core/dice.ts";
import { slug } from "../../rules/core/slug.ts";
import { parseStatBlocks } from "../../rules/text/parse-stat-blocks.ts";
import { skillIdOf } from "../../rules/text/skill-list.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";
import type { Correction, PreviewRow } from "./import-preview.ts";
import { openImporter } from "./importer.ts";

function number(key: string, label: string, value: number | null | undefined, required = true): Correction {
  return { type: "number", key, label, value: value ?? null, min: 0, max: CHARACTERISTIC_LIMIT, step: 1, required };
}

const text = (key: string, label: string, value: string): Correction => ({ type: "text", key, label, value });

const words = (key: string): string => t(`Import.npcs.${key}`);

/** Each key is a path in the stat block as it was read. */
function fieldsOf({ block }: NpcChoice, { source: { system, items } }: NpcImport): ReturnType<PreviewRow["fields"]> {
  const chance = (key: string, label: string, value: number | null): Correction =>
    number(`block.${key}`, words(label), value, false);
  const named = (path: string, name: string, fields: Correction[]): { name: string; fields: Correction[] } => ({
    name,
    fields: [text(`block.${path}.name`, t("Field.name"), name), ...fields],
  });
  const damageOf = (name: string): string | undefined => items.find((item) => item.name === name)?.system.damage;
  return [
    {
      name: block.name,
      fields: [
        text("block.name", t("Field.name"), block.name),
        selectField(
          "kind",
          words("kind"),
          Object.fromEntries(CREATURE_KINDS.map((id) => [id, words(`kinds.${id}`)])),
          system.creature?.kind ?? "living",
        ),
        number("block.hitPoints", words("hitPoints"), block.hitPoints),
        number("block.fatiguePoints", words("fatiguePoints"), block.fatiguePoints, false),
        number("block.armorPoints", words("armorPoints"), block.armorPoints),
        number("block.move", words("move"), block.move ?? HUMAN_MOVE_METERS),
      ],
    },
    {
      name: words("characteristics"),
      fields: BODY_AND_MIND.map((id) =>
        number(`block.characteristics.${id}`, nameIn("Stat", id), system.characteristics[id]),
      ),
    },
    ...block.weapons.map(({ name, attack, parry, damage }, at) =>
      named(`weapons.${at}`, name, [
        chance(`weapons.${at}.attack`, "attack", attack),
        chance(`weapons.${at}.parry`, "parry", parry),
        text(`block.weapons.${at}.damage`, words("damage"), damage),
      ]),
    ),
    ...block.skills.map(({ name, value, parry, damage }, at) =>
      named(`skills.${at}`, name, [
        chance(`skills.${at}.value`, "chance", value),
        ...(skillIdOf(name)
          ? []
          : [
              chance(`skills.${at}.parry`, "parry", parry),
              { ...text(`block.skills.${at}.damage`, words("damage"), damage), placeholder: damageOf(name) },
            ]),
      ]),
    ),
    ...block.spells.map(({ name, value }, at) =>
      named(`spells.${at}`, name, [chance(`spells.${at}.value`, "chance", value)]),
    ),
    ...block.venoms.map(({ weapon, potency }, at) => ({
      name: t("Import.npcs.venomOf", { name: weapon }),
      fields: [
        text(`block.venoms.${at}.weapon`, words("venomous"), weapon),
        number(`block.venoms.${at}.potency`, words("potency"), potency),
      ],
    })),
  ];
}

/** The figures of the NPC that will be made, as its sheet will work them out. */
function linesOf({ name, source }: NpcImport, known: NpcCatalogue): string[] {
  const actor = new Actor.implementation({
    name,
    type: "npc",
    system: source.system,
    items: source.items,
  } as Actor.CreateData);
  const { stats, allSkills, hitPoints, naturalArmor, move, bodyParts } = actor.system;
  const most = naturalArmor + Math.max(0, ...bodyParts.map(({ armor }) => armor));
  const ap = most > naturalArmor ? `${naturalArmor}–${most}` : naturalArmor;
  const arms = actor.itemTypes.weapon.map(({ name, system }) => {
    const chances = (["attack", "parry"] as const).map((use) => allSkills[system.skillId(use)]);
    const printed = chances.flatMap((skill) => (skill && skill.points !== null ? percent(skill.total) : []));
    const damage = system.damage + addedDamage(system, stats);
    return [name, printed.join("/"), damage, ...effectsAt(system, 1)].filter(Boolean).join(" ");
  });
  const skills = Object.values(allSkills).filter(
    ({ points, category }) => points !== null && category !== "attack" && category !== "parry",
  );
  const spells = Object.entries(source.spells).map(
    ([key, skill]) => `${known.spells.get(key)?.name} ${percent(skill)}`,
  );
  const lines = Object.entries({
    weapons: arms,
    skills: skills.map((skill) => `${skillName(skill)} ${percent(skill.total)}`),
    spells,
  });
  return [
    [
      ...BODY_AND_MIND.map((id) => `${nameIn("Stat", id)} ${stats[id]}`),
      t("Import.npcs.body", { hp: hitPoints.max, ap, move }),
    ].join(" · "),
    ...lines.flatMap(([key, list]) => (list.length > 0 ? t(`Import.npcs.${key}`, { list: list.join(" · ") }) : [])),
  ];
}

function choicesOf({ block, bodyPlan }: NpcChoice, { id, namesake, shape }: NpcImport): Correction[] {
  const printed = block.locations.length > 0;
  const bodies = { ...(printed && { "": words("asPrinted") }), ...namesIn("BodyPlan", BODY_PLAN_IDS) };
  const targets = { same: t("Import.npcs.update", { name: namesake?.name ?? "" }), new: words("another") };
  return [
    selectField("bodyPlan", words("bodyPlan"), bodies, bodyPlan ?? (printed ? "" : shape)),
    ...(namesake ? [selectField("target", words("target"), targets, namesake.id === id ? "same" : "new")] : []),
  ];
}

function correct(npc: NpcChoice, key: string, value: FieldView["value"]): void {
  if (key.endsWith(".damage") && !parseDice(String(value)))
    throw new Refusal({ code: "importBadDice", text: String(value) });
  if (key === "block.name" && !slug(String(value))) throw new Refusal({ code: "blankField", field: "name" });
  foundry.utils.setProperty(npc, key, typeof value === "string" ? value.trim() : value);
}

export async function openNpcImporter(): Promise<void> {
  const known = await loadNpcCatalogue();
  await openImporter<NpcChoice>({
    kind: "npcs",
    parse(pasted) {
      const { actors, ...rest } = parseStatBlocks(pasted);
      return { found: actors.map((block) => ({ block })), ...rest };
    },
    identity: ({ block }) => block.text,
    preview: (npcs, readings) =>
      planNpcImport(npcs, known).map((plan, at) => {
        const npc = npcs[at] as NpcChoice;
        return {
          name: plan.name,
          img: portraitOf(plan),
          status: plan.status,
          lines: linesOf(plan, known),
          guesses: guessesOf(npc, plan, readings[at]?.line ?? 1),
          choices: choicesOf(npc, plan),
          fields: () => fieldsOf(npc, plan),
        };
      }),
    correct,
    run: (npcs) => importNpcs(npcs, known),
  });
}
