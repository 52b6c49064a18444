import { unwieldyPenalty, type WeaponKind } from "../../combat/weapon.ts";
import type { RollDie } from "../../core/dice.ts";
import { MANIPULATIONS, weaponSkillId } from "../../core/skills.ts";
import { SPECIES } from "../../species/species.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import type { Budget } from "./findings.ts";
import { SKILL_FOR_A_WEAPON } from "./kit.ts";
import { pickSome } from "./pick.ts";
import { reviewDraft, type Review } from "./review.ts";
import { USUAL_STARTING_LIMIT, type SkillLine } from "./skill-points.ts";

const POINTS_AT_A_TIME = 5;

const EVERYDAY = {
  none: ["dodge", "scan", "listen", "firstAid", "climb", "throw", "hide", "sneak", "orate", "conceal"],
  temple: ["readWrite", "humanLore", "orate", "dodge", "scan", "ceremony", "devise", "jump", "hide"],
  rune: ["readWrite", "worldLore", "fastTalk", "dodge", "scan", "devise", "jump", "hide"],
};

/** The weapon skills that have points already, or else those of weapons that suit the character. */
function weaponSkills(
  draft: CreationDraft,
  { stats, skills }: Review,
  { weapons }: Catalogue,
  rollDie: RollDie,
): string[] {
  const trained = skills.filter(({ kind, points }) => kind === "weapon" && points > 0);
  if (trained.length > 0) return trained.map(({ id }) => id);
  const kinds: WeaponKind[] = draft.path === "none" ? ["melee", "shield", "thrown"] : ["melee"];
  const handy = weapons.filter((weapon) => unwieldyPenalty(weapon, stats) === 0);
  const picked = kinds.flatMap((kind) =>
    pickSome(
      handy.filter((weapon) => weapon.kind === kind),
      1,
      rollDie,
    ),
  );
  return picked.flatMap(({ key, kind }) => [
    ...(kind === "shield" ? [] : [weaponSkillId("attack", key)]),
    weaponSkillId("parry", key),
  ]);
}

/** Spends the points that are left, a few at a time: most on the character's trade, and none past 75%. */
export function suggestPoints(draft: CreationDraft, catalogue: Catalogue, rollDie: RollDie): CreationDraft["points"] {
  const review = reviewDraft(draft, catalogue);
  const { skills, budgets } = review;
  const arms = weaponSkills(draft, review, catalogue, rollDie);
  const magic = [...review.calling.skills.map(({ id }) => id), ...MANIPULATIONS, "missileControl"];
  const linesOf = (ids: readonly string[]): SkillLine[] => skills.filter(({ id }) => ids.includes(id));
  const trade = linesOf(draft.path === "none" ? arms : magic);
  const born = (SPECIES[draft.species].weapons ?? []).map((key) => weaponSkillId("attack", key));
  const pastimes = linesOf([...arms, ...born, ...EVERYDAY[draft.path]]);
  const points = { ...draft.points };

  /** Gives a few points to each line in turn, until the budget or the room runs out. */
  function spread(lines: readonly SkillLine[], budget: Budget, upTo = USUAL_STARTING_LIMIT): void {
    for (let before = -1; budget.spent > before;) {
      before = budget.spent;
      for (const line of lines) {
        const room = upTo - line.base - line.modifier - line.points;
        const given = Math.min(POINTS_AT_A_TIME, room, budget.total - budget.spent);
        if (given <= 0) continue;
        budget.spent += given;
        line.points += given;
        points[line.id] = String(line.points);
      }
    }
  }

  const chosen = [...new Set([...trade, ...pastimes])];
  for (const category of new Set(chosen.map((line) => line.category))) {
    spread(
      chosen.filter((line) => line.category === category),
      budgets[category],
    );
  }
  // First enough for the clan to issue them.
  spread(linesOf(arms), budgets.free, SKILL_FOR_A_WEAPON);
  spread([...trade, ...trade, ...trade, ...trade, ...pastimes], budgets.free);
  spread(
    skills.filter(({ kind }) => kind === "skill"),
    budgets.free,
  );
  return points;
}
