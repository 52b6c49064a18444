import { actorAt } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { partyOf, nameOf } from "../../play/actor/targets.ts";
import { hasHarmony } from "../../play/combining/combination-card.ts";
import { actorsWhere } from "../../play/engine/actor-index.ts";
import type { Card } from "../../play/engine/card.ts";
import type { CastFacts } from "../../play/magic/cast-facts.ts";
import { present } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { METHODS } from "../../rules/sorcery/combination.ts";
import type { CastExtra } from "../cast/cast-card-view.ts";
import { dataOf } from "../kit/actions.ts";

function hasSorcery({ system }: Actor): boolean {
  return system.spells.some(({ sorcery }) => sorcery);
}

/** Other sorcerers' spells that fill a place, such as walls, and not those that lie on a person. */
function spellsToCastInto(caster: Actor): object[] {
  const others = actorsWhere(hasSorcery).filter(
    (actor) => actor !== caster && (game.user.isGM || !partyOf(actor).hidden),
  );
  return others.flatMap((other) => {
    const [{ uuid, system }, name] = [other, nameOf(partyOf(other))];
    return present(system.running).flatMap(([key, spell]) => {
      const inPlace = spell.sorcery && spell.caster === uuid && !system.sustained[spell.card];
      return inPlace
        ? { method: "overlap", actor: uuid, key, label: t("Combine.into", { name, spell: spell.name }) }
        : [];
    });
  });
}

function waysToCombine({ facts }: Card<CastFacts>): object | null {
  const caster = facts.stage === "held" && actorAt(facts.caster.actor);
  if (!caster || !caster.isOwner) return null;
  const methods = hasHarmony(caster) ? ["signal", "harmony"] : ["signal"];
  return {
    ways: [...methods.map((method) => ({ method, label: t(`Combine.offer.${method}`) })), ...spellsToCastInto(caster)],
  };
}

/** On a held spell's card. */
export const WAYS_TO_COMBINE: CastExtra = {
  partial: "tr-ways",
  view: waysToCombine,
  actions: {
    async combine({ id }, control) {
      const [method, actor, key] = ["method", "actor", "key"].map((name) => dataOf(control, name));
      const { offerToCombine } = await import("../../play/combining/combine.ts");
      if (isOneOf(METHODS, method)) await offerToCombine(id, method, actor && key ? { actor, key } : undefined);
    },
  },
};
