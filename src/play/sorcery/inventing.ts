import { recipeOf } from "../../data/sorcery/sorcerer.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { isItem } from "../../foundry/item-types.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { sameValue } from "../../foundry/v14.ts";
import { slug } from "../../rules/core/slug.ts";
import { checkRecipe } from "../../rules/sorcery/check-recipe.ts";
import { bareRecipe, runesOf, type Recipe } from "../../rules/sorcery/recipe.ts";
import { grant } from "../actor/grant.ts";
import { spellKey, copyOf } from "../actor/item-copies.ts";
import { partyOf } from "../actor/targets.ts";
import { projectId, recipeProject } from "../campaign/new-project.ts";
import { startProject } from "../campaign/projects.ts";
import { ownedActor } from "../engine/ownership.ts";
import { postCard } from "../engine/post.ts";
import { inventionCard } from "./invention-card.ts";
import { takeUpSorcery } from "./runes.ts";

type RuneSpell = Item.OfType<"runeSpell">;

/** Gives a rune spell at no cost. */
export async function grantRecipe(
  actor: Actor,
  spell: Item.OfType<"runeSpell">,
  researched = true,
): Promise<Item | undefined> {
  const key = spellKey(spell);
  if (actor.itemTypes.runeSpell.some((known) => known.system.key === key || slug(known.name) === slug(spell.name))) {
    throw new Refusal({ code: "alreadyKnown", name: actor.name, item: spell.name });
  }
  await takeUpSorcery(actor);
  return grant(actor, copyOf(spell, key, { key, researched, focus: true }));
}

/** `actor` is whose spell it is, or null for the world's. `own` is the spell itself, if it is being changed. */
function check(name: string, recipe: Recipe, actor: Actor | null, own?: RuneSpell): void {
  const { refusals } = checkRecipe(recipe);
  const others = own?.pack
    ? []
    : (actor ?? game).items.contents.filter(({ id, type }) => type === "runeSpell" && id !== own?.id);
  const renamed = slug(name) !== slug(own?.name ?? "");
  if (renamed && others.some((other) => slug(other.name) === slug(name)))
    refusals.push(
      actor
        ? { code: "alreadyKnown", name: actor.name, item: name.trim() }
        : { code: "workbench.nameTaken", name: name.trim() },
    );
  if (!slug(name)) refusals.unshift({ code: "blankField", field: "name" });
  refuseIfAny(refusals);
}

/** Saves a new rune spell on a sorcerer's sheet, or with no sorcerer among the world's items. */
export async function invent(actor: Actor | null, name: string, recipe: Recipe): Promise<Item | undefined> {
  check(name, recipe, actor);
  const system = { ...bareRecipe(recipe), key: slug(name), origin: "table" as const, approved: game.user.isGM };
  const data = { name: name.trim(), type: "runeSpell" as const, system };
  if (!actor) return Item.create(data);
  const draft = new Item.implementation(data);
  const spell = isItem(draft, "runeSpell")
    ? await grantRecipe(ownedActor(actor.uuid), draft, actor.type !== "character")
    : undefined;
  if (!isItem(spell, "runeSpell")) return undefined;
  if (!spell.system.researched) await startStudying(spell, "research");
  await askApproval(spell);
  return spell;
}

/** A player's change needs approving again, and other runes need researching again. */
export async function revise(spell: RuneSpell, name: string, recipe: Recipe): Promise<void> {
  check(name, recipe, spell.actor, spell);
  if (!spell.isOwner) throw new Refusal({ code: "notYours" });
  const before = bareRecipe(recipeOf(spell));
  if (sameValue(before, bareRecipe(recipe))) return updatePaths(spell, { name: name.trim() });
  const sameRunes = sameValue(runesOf(before).toSorted(), runesOf(recipe).toSorted());
  const system = { ...bareRecipe(recipe), origin: "table", approved: game.user.isGM };
  await updatePaths(spell, { name: name.trim(), system });
  if (!sameRunes && spell.actor?.type === "character") await startStudying(spell, "research");
  await askApproval(spell);
}

async function askApproval(spell: RuneSpell): Promise<void> {
  const { actor, id, name, system } = spell;
  if (!actor || system.approved) return;
  const facts = { who: partyOf(actor), item: id ?? "", name, recipe: bareRecipe(recipeOf(spell)), approved: false };
  await postCard(inventionCard, facts, { speaker: actor, settled: true, mode: "gm" });
}

/** Sets a spell's owner to research it, or to learn it from a master of all its runes. Earlier study of it is replaced. */
export async function startStudying(spell: RuneSpell, kind: "research" | "lesson"): Promise<void> {
  const actor = ownedActor(spell.actor?.uuid ?? "");
  const project = recipeProject(actor, spell, kind);
  const id = projectId(project);
  if (actor.system.projects[id]) await updatePaths(actor, { [`system.projects.${id}`]: project });
  else await startProject(actor, project);
  await updatePaths(spell, { "system.researched": false });
}
