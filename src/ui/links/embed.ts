/* What `@Embed` shows of an actor or a spell: no more than its sheet would show the reader. */

import { skillName } from "../../data/actor/skills.ts";
import type { EmbedConfig } from "../../foundry/embeds.ts";
import { isItem } from "../../foundry/item-types.ts";
import { t, nameIn } from "../../foundry/words.ts";
import { addedDamage } from "../../rules/combat/weapon.ts";
import { BODY_AND_MIND } from "../../rules/core/characteristics.ts";
import { leastIntensity } from "../../rules/temple/temple-spell.ts";
import { byName } from "../actor/item-rows.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { percent, diceText } from "../kit/figures.ts";
import { renderView } from "../kit/templates.ts";
import { teachersText, originText } from "../library/spell-words.ts";
import { recipeSummary } from "../sorcery/recipe-view.ts";
import { listedSkills } from "../stat-block/listed-skills.ts";

interface Embed {
  subtitle?: string;
  lines: { label?: string; text: string }[];
  /** Rich text, not yet enriched. */
  prose?: string;
}

function line(label: string, parts: readonly string[]): Embed["lines"] {
  return parts.length > 0 ? [{ label, text: parts.join(" · ") }] : [];
}

function weaponWords({ system: { allSkills, stats } }: Actor, { name, system }: Item.OfType<"weapon">): string {
  const uses = system.parries ? (["attack", "parry"] as const) : (["attack"] as const);
  const chances = uses.map((use) => percent(allSkills[system.skillId(use)]?.total ?? 0));
  const riders = effectsAt(system, 1).map((words) => `(${words})`);
  return [name, chances.join("/"), diceText(system.damage + addedDamage(system, stats)), ...riders].join(" ");
}

function actorEmbed(actor: Actor): Embed {
  const { stats, hitPoints, magicPoints, body, move, howItFights, notes } = actor.system;
  const { weapon, spell, runeSpell } = actor.itemTypes;
  const armor = body.locations.length > 0 ? body.locations.map((location) => location.armor) : [body.armor];
  const ap = [...new Set([Math.min(...armor), Math.max(...armor)])].join("–");
  const skills = listedSkills(actor).filter(({ category }) => category !== "attack" && category !== "parry");
  const rated = (all: { name: string; chance: number }[]): string[] =>
    byName(all).map(({ name, chance }) => `${name} ${percent(chance)}`);
  return {
    subtitle: t("Embed.body", { hp: hitPoints.max, mp: magicPoints.max, ap, move }),
    lines: [
      ...line(
        "",
        BODY_AND_MIND.map((id) => `${nameIn("Stat", id)} ${stats[id]}`),
      ),
      ...line(
        t("Embed.weapons"),
        weapon.filter(({ system }) => system.carried).map((each) => weaponWords(actor, each)),
      ),
      ...line(t("Embed.skills"), rated(skills.map((skill) => ({ name: skillName(skill), chance: skill.total })))),
      ...line(t("Embed.spells"), [
        ...rated(spell.map(({ name, system }) => ({ name, chance: system.skill }))),
        ...runeSpell.map(({ name }) => name),
      ]),
      ...line(t("Embed.howItFights"), game.user.isGM && howItFights ? [howItFights] : []),
    ],
    prose: notes,
  };
}

function spellEmbed(item: Item): Embed | null {
  if (isItem(item, "runeSpell")) {
    const { runeNames, traits, effects } = recipeSummary(item.system, item.actor);
    return {
      subtitle: runeNames,
      lines: [traits, ...effects].map((text) => ({ text })),
      prose: item.system.description,
    };
  }
  if (!isItem(item, "spell")) return null;
  const { system } = item;
  const intensity = leastIntensity(system);
  return {
    subtitle: [teachersText(system), originText(system)].join(" · "),
    lines: [
      ...line("", traitWords(system)),
      ...line(t("Embed.atIntensity", { intensity }), effectsAt(system, intensity)),
    ],
    prose: system.description,
  };
}

export async function drawEmbed(
  subject: Actor | Item,
  config: EmbedConfig,
  options: object,
): Promise<HTMLElement | null> {
  const may = (level: "LIMITED" | "OBSERVER"): boolean => subject.testUserPermission(game.user, level);
  const known = may("OBSERVER") && (subject instanceof Actor ? actorEmbed(subject) : spellEmbed(subject));
  const { prose = "", ...embed } = known || { lines: [{ text: t("Embed.private") }] };
  // Foundry's caption would say the name again, and would say it to anybody.
  Object.assign(config, { caption: false, cite: config.cite && may("LIMITED") });
  const { TextEditor } = foundry.applications.ux;
  const html = await renderView("links/embed", {
    ...embed,
    ...(may("LIMITED") && { name: subject.name, img: subject.img }),
    prose: await TextEditor.implementation.enrichHTML(prose, {
      ...options,
      secrets: subject.isOwner,
      relativeTo: subject,
    }),
  });
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  return holder.content.querySelector<HTMLElement>(".tr-embed");
}
