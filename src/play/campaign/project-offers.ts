import { isSorcerer, runesHeldBy } from "../../data/sorcery/sorcerer.ts";
import { nameIn } from "../../foundry/words.ts";
import { trainingHours, trainingLimit } from "../../rules/campaign/study.ts";
import type { Note } from "../../rules/core/note.ts";
import { follows, isOpenTo } from "../../rules/magic/magic-points.ts";
import { ANY_FORM } from "../../rules/sorcery/recipe.ts";
import { hasRune } from "../../rules/sorcery/runes.ts";
import { teaches } from "../../rules/temple/temple-spell.ts";
import { abilitiesOf } from "./character-of.ts";
import type { Library } from "./library.ts";
import { projectId, recipeProject, type NewProject } from "./new-project.ts";
import { heldCopy, isKnown, spellProject } from "./projects.ts";

export interface ProjectOffer extends NewProject {
  /** To finish it; in training, to the next gain. */
  hours: number;
  /** The percentage that training starts from. */
  from: number;
  /** Another temple's spell, which only a GM is offered. */
  foreign?: boolean;
  warnings: Note[];
}

function spellOffers({ system }: Actor, { spells }: Library): ProjectOffer[] {
  if (!follows(system.tradition, "temple")) return [];
  const bonus = system.effectiveBonus;
  const offers = spells.map(({ item, basicCost: cost }): ProjectOffer => {
    const project = spellProject(item);
    const warnings: Note[] = cost > bonus ? [{ code: "study.aboveBonus", cost, bonus }] : [];
    return { ...project, hours: project.goal, from: 0, foreign: !teaches(system.temple, item.system), warnings };
  });
  return [...offers.filter(({ foreign }) => !foreign), ...offers.filter(({ foreign }) => foreign && game.user.isGM)];
}

function trainingOffers(actor: Actor): ProjectOffer[] {
  const { tradition } = actor.system;
  return Object.entries(abilitiesOf(actor))
    .filter(([id, ability]) => isOpenTo(tradition, id) && ability.value < trainingLimit(ability))
    .map(([subject, ability]): ProjectOffer => {
      const { name, value, hoursFactor } = ability;
      const terms = {
        goal: trainingLimit(ability),
        hours: trainingHours(value, hoursFactor),
        from: Math.max(0, value),
      };
      return { kind: "training", name, subject, item: null, runes: [], warnings: [], ...terms };
    })
    .sort((a, b) => nameIn("Skill", a.name).localeCompare(nameIn("Skill", b.name)));
}

/** The sorcerer's own inventions and the library's recipes, those that lack no rune first. */
function recipeOffers(actor: Actor, { recipes }: Library): ProjectOffer[] {
  if (!isSorcerer(actor)) return [];
  const owned = runesHeldBy(actor);
  const waiting = actor.itemTypes.runeSpell.filter(({ system }) => !system.researched);
  const offers = [
    ...waiting,
    ...recipes.flatMap(({ key, item }) => (waiting.some(({ system }) => system.key === key) ? [] : [item])),
  ].flatMap((item) => {
    const lacking = item.system.runes.filter((rune) => rune !== ANY_FORM && !hasRune(owned, rune));
    return (["research", "lesson"] as const).map((kind): ProjectOffer => {
      const project = recipeProject(actor, item, kind);
      return {
        ...project,
        hours: project.goal,
        from: 0,
        warnings: lacking.map((rune) => ({ code: "study.runeLacking", rune })),
      };
    });
  });
  return offers.sort((a, b) => a.warnings.length - b.warnings.length);
}

/** What this user may set an actor to study. */
export function projectOffers(actor: Actor, library: Library): ProjectOffer[] {
  return [...spellOffers(actor, library), ...trainingOffers(actor), ...recipeOffers(actor, library)].filter(
    (offer) => !actor.system.projects[projectId(offer)] && !isKnown(heldCopy(actor, offer)),
  );
}
