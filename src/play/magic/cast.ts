import { publicName } from "../../data/item/unidentified.ts";
import { actorAt } from "../../foundry/documents.ts";
import { askModules } from "../../foundry/hooks.ts";
import { isItem } from "../../foundry/item-types.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import type { Moment } from "../../rules/combat/strike-ranks.ts";
import { MINUTE } from "../../rules/core/calendar.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { hasStandIn } from "../../rules/effects/spell-effect.ts";
import type { Spot } from "../actor/areas.ts";
import { momentAfter, fightOf } from "../actor/fight-timing.ts";
import { partyOf } from "../actor/targets.ts";
import { type Card, settlerOf } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { queue } from "../engine/one-at-a-time.ts";
import { owns, ownedActor, requireGm } from "../engine/ownership.ts";
import { postCard, throwIfRefused, until } from "../engine/post.ts";
import { pendingOn, moveOf } from "../engine/step-state.ts";
import { cardPlan } from "./card-plan.ts";
import { castCard } from "./cast-card.ts";
import { rollCast } from "./cast-dice.ts";
import type { CastFacts, CastTarget } from "./cast-facts.ts";
import { planOf, situationOf, type KnownSpell } from "./prepare-cast.ts";
import { recipientsOf } from "./recipients.ts";
import type { SpellPlan } from "./spell-type.ts";

export interface CastOrder {
  choices: object;
  /** Those whom the caster chose. */
  targets: readonly CastTarget[];
  /** The centre of an area. Left out, it is the first target, or else the caster. */
  at?: Spot;
  modifier?: number;
  mode?: string;
  /** Sorcery alone can be held. */
  hold?: boolean;
  /** A GM's word that it goes ahead, though the caster is dead, unconscious or the like. */
  anyway?: boolean;
  /** What the player was shown. If the cast now costs more or less, or its chance differs, it is refused. */
  quoted?: Pick<SpellPlan, "cost" | "chance">;
}

/** A cast that has just lapsed or been lost is cleared away before the next is planned. */
async function afterOwnMoves(caster: Actor): Promise<void> {
  for (const { id } of pendingOn(caster).filter(moveOf))
    await until(id, (card) => !moveOf(card) || !settlerOf(card.message));
}

function fightUntil(caster: Actor, moment: Moment): CastFacts["fight"] {
  const fight = fightOf(caster);
  const seconds = (moment.round - (fight?.round ?? 0)) * ROUND_SECONDS + MINUTE;
  return { id: fight?.id ?? "", lapsesAt: game.time.worldTime + seconds };
}

/** One client's casts go one after another, so that each is planned from what the last one left. */
const inTurn = queue();

/** Resolves once the card is settled. Rejects with a `Refusal`, having changed nothing, if the rules forbid the cast. */
export function castSpell(known: KnownSpell, order: CastOrder): Promise<Card<CastFacts>> {
  return inTurn(() => declareCast(known, order));
}

async function declareCast(
  known: KnownSpell,
  { choices, targets, at, modifier = 0, mode, hold, anyway, quoted }: CastOrder,
): Promise<Card<CastFacts>> {
  const { spell, caster, spellType, token } = known;
  ownedActor(caster.uuid);
  if (anyway) requireGm();
  for (const { actor, willing, name } of targets)
    if (willing && !owns(game.user, actorAt(actor))) throw new Refusal({ code: "notYoursToConsent", name });
  await afterOwnMoves(caster);
  const situation = { ...situationOf(known, targets, modifier), at, anyway };
  const plan = planOf(known, choices, situation);
  refuseIfAny(plan.refusals);
  if (quoted && (quoted.cost !== plan.cost || quoted.chance !== plan.chance))
    throw new Refusal({ code: "priceChanged" });
  if (!askModules("preCast", spell, plan, targets)) throw new Refusal({ code: "stoppedByModule" });

  const moment = momentAfter(caster, plan.delay);
  const reached = recipientsOf(known, plan, { targets, at });
  const declared: CastFacts = {
    stage: "declared",
    caster: partyOf(caster, token),
    token: token?.uuid ?? "",
    spell: { id: spell.id ?? "", name: publicName(spell), img: spell.img ?? "", source: spellType.source },
    choices,
    modifier,
    zone: situation.zone,
    plan: cardPlan(plan),
    // An area takes those who stand in it when the spell goes off.
    targets: (moment || hold) && plan.areaMeters ? [...targets] : reached.targets,
    ...(reached.area && { area: reached.area }),
    ...(moment && { moment, fight: fightUntil(caster, moment) }),
    ...(isItem(spell, "spell") && hasStandIn(spell.system) && { standIn: true }),
    ...(anyway && { anyway }),
    ...(hold && plan.sorcery && { hold }),
  };
  const cup = new DiceCup();
  const card = await postCard(castCard, moment ? declared : await rollCast(declared, known, plan, cup), {
    speaker: caster,
    mode,
    cup,
  });
  throwIfRefused(card);
  return card;
}
