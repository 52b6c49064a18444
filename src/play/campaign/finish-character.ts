import { BLANK_SKILL, type StoredSkill } from "../../data/actor/skills.ts";
import { creation, updateOperation } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import { t, nameIn } from "../../foundry/words.ts";
import { PATHS, type CreationDraft } from "../../rules/campaign/creation/draft.ts";
import { randomCharacter } from "../../rules/campaign/creation/random-character.ts";
import { reviewDraft, type Review } from "../../rules/campaign/creation/review.ts";
import { YEAR } from "../../rules/core/calendar.ts";
import type { ItemSource } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { readGoodsLine } from "../../rules/goods/goods-line.ts";
import { copyOf } from "../actor/item-copies.ts";
import { quietDie } from "../engine/dice-cup.ts";
import { unlessUnderWay } from "../engine/one-at-a-time.ts";
import { ownedActor } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";
import { loadLibrary, type Library } from "./library.ts";
import { savedDraft } from "./saved-draft.ts";
import { speciesCalled, speciesWrites } from "./set-species.ts";
import { isUnmade, MADE } from "./unmade.ts";

function storedSkills({ skills }: Review, { weapons }: Library): Record<string, StoredSkill> {
  const stored: Record<string, StoredSkill> = {};
  for (const { id, kind, key, category, base, points } of skills.filter((line) => line.points > 0)) {
    const name = weapons.find((weapon) => weapon.key === key)?.name ?? nameIn("NaturalWeapon", key);
    if (kind === "skill" || kind === "language") stored[id] = { ...BLANK_SKILL, points };
    if (kind === "weapon")
      stored[id] = { ...BLANK_SKILL, points, category, base, label: t(`Weapon.${category}Skill`, { name }) };
  }
  return stored;
}

function belongings({ skills, calling, kit }: Review, library: Library): ItemSource[] {
  const copy = (item: Item | undefined, key: string, system?: object): ItemSource[] =>
    item ? [copyOf(item, key, system)] : [];
  const itemIn = (list: readonly { key: string; item: Item }[], key: string): Item | undefined =>
    list.find((each) => each.key === key)?.item;
  const trained = (key: string): boolean =>
    skills.some((line) => line.kind === "weapon" && line.key === key && line.points > 0);
  const weapons = library.weapons.filter(({ key, kind }) =>
    kind === "natural" ? trained(key) : kit.offers.some((offer) => offer.key === key && offer.taken),
  );
  return [
    ...skills.flatMap(({ kind, key, total: skill }) => {
      if (kind === "spell") return copy(itemIn(library.spells, key), key, { key, skill, ticked: false });
      return kind === "rune" ? copy(library.runes.get(key), key, { ...calling.runes[key], skill, ticked: false }) : [];
    }),
    ...calling.recipes.flatMap((key) => copy(itemIn(library.recipes, key), key)),
    ...weapons.flatMap(({ key, item }) => copy(item, key)),
    ...copy(library.cuirbouilli, "cuirbouilli", { worn: true }),
    ...kit.bought.flatMap(({ key, quantity }) => {
      const item = itemIn(library.wares, key);
      return copy(item, `bought.${key}`, { quantity, ...(item?.type === "weapon" && { ready: false }) });
    }),
    ...kit.goods.map((line, index) => {
      const { name, quantity, listed } = readGoodsLine(line, (key) => library.goods.get(key));
      return listed
        ? copyOf(listed, String(index), { quantity })
        : { _id: derivedId(`gear.${index}`), type: "gear", name, img: iconPath("gear"), system: { quantity } };
    }),
  ];
}

function systemData(draft: CreationDraft, review: Review, library: Library): object {
  const { path, clan, lineage, temple, form } = draft;
  const { stats, age, calling, kit } = review;
  const now = game.time.worldTime;
  const began = {
    code: `creation.began.${path}`,
    age,
    temple,
    rune: calling.alignment,
    bonus: calling.earnedBonus,
    spent: calling.spent,
  };
  return {
    characteristics: stats,
    skills: storedSkills(review, library),
    tradition: path,
    temple,
    magicBonus: calling.earnedBonus,
    magicPoints: { value: path === "none" ? 0 : stats.pow, regainedAt: now },
    element: calling.alignment,
    form,
    clan,
    lineage,
    rank: draft.rank.trim() || t(`Rank.${path}`),
    age,
    nextBirthday: now + YEAR,
    ...kit.purse,
    log: { [MADE]: { at: now, note: began } },
  };
}

/** Writes a legal draft onto its actor, all at once or not at all. */
export async function finishCharacter(actor: Actor, draft: CreationDraft, library: Library): Promise<void> {
  if (!isUnmade(ownedActor(actor.uuid))) throw new Refusal({ code: "creation.alreadyMade" });
  const review = reviewDraft(draft, library);
  refuseIfAny(review.findings.problems.map(({ note }) => note));
  const species = speciesCalled(actor, draft.species);
  const name = draft.name.trim();
  const update = {
    name,
    "prototypeToken.name": name,
    ...Object.fromEntries(
      Object.entries(systemData(draft, review, library)).map(([field, value]) => [`system.${field}`, value]),
    ),
    [`flags.${SYSTEM_ID}.draft`]: "",
  };
  const data = belongings(review, library).filter(({ _id }) => !actor.items.has(_id));
  await write(() => {
    const born = speciesWrites(actor, species);
    return [updateOperation(actor, { ...update, ...born.update }), ...born.writes, ...creation("Item", data, actor)];
  });
}

export async function makeRandomCharacter(actor: Actor, path: string, wanted?: string): Promise<void> {
  if (!isOneOf(PATHS, path)) throw new Refusal({ code: "creation.unknownPath", name: path });
  await unlessUnderWay(`make ${actor.uuid}`, async () => {
    const library = await loadLibrary();
    const { name, clan, lineage, rank, dice, temple, ...saved } = savedDraft(actor);
    const species = speciesCalled(actor, wanted ?? saved.species);
    await finishCharacter(
      actor,
      randomCharacter(
        path,
        { name: name.trim() || actor.name, clan, lineage, rank, species, dice, temple },
        library,
        quietDie,
      ),
      library,
    );
  });
}
