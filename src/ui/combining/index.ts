import { actorAt, allActors, redrawMessage } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { t } from "../../foundry/words.ts";
import { findCard, settlerOf, type Card } from "../../play/cards/card.ts";
import { combinationCard, isPartner, isReady } from "../../play/combining/combination-card.ts";
import { allowPartners, castCard } from "../../play/magic/cast-card.ts";
import type { CastFacts } from "../../play/magic/cast-facts.ts";
import { unlessUnderWay } from "../../play/one-at-a-time.ts";
import { partyOf } from "../../play/targets.ts";
import { present } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { METHODS } from "../../rules/sorcery/combination.ts";
import { registerCard } from "../cards/card-view.ts";
import { registerCastExtra } from "../cast/cast-card-view.ts";
import { attempt, dataOf } from "../kit/actions.ts";
import { registerPartials } from "../kit/templates.ts";
import { combinationView, combining } from "./combination-view.ts";

/** Other sorcerers' spells that fill a place, such as walls, and not those that lie on a person. */
function spellsToCastInto(caster: Actor): object[] {
  const others = allActors().filter((actor) => actor !== caster && (game.user.isGM || !partyOf(actor).hidden));
  return others.flatMap(({ uuid, name, system }) =>
    present(system.running).flatMap(([key, spell]) => {
      const inPlace = spell.weave && spell.caster === uuid && key.endsWith("close");
      return inPlace
        ? { method: "overlap", actor: uuid, key, label: t("Combine.into", { name, spell: spell.name }) }
        : [];
    }),
  );
}

function waysToCombine({ facts }: Card<CastFacts>): object | null {
  const caster = facts.stage === "held" && actorAt(facts.caster.actor);
  if (!caster || !caster.isOwner) return null;
  const linked = caster.system.spells.some(({ weave }) => weave?.recipe.kind === "mentalHarmony");
  const methods = linked ? ["signal", "harmony"] : ["signal"];
  return {
    ways: [...methods.map((method) => ({ method, label: t(`Combine.offer.${method}`) })), ...spellsToCastInto(caster)],
  };
}

/** An open card shows who is holding what, which changes with no change to the card. */
function redrawOpenCards(): void {
  for (const message of game.messages.filter(({ type }) => type === combinationCard.type)) {
    const facts = findCard(combinationCard, message.id)?.facts;
    const open = !!facts && !facts.result && isReady(facts.first, message.id);
    if (open || wasOpen.has(message)) redrawMessage(message);
    if (open) wasOpen.add(message);
    else wasOpen.delete(message);
  }
}

const wasOpen = new WeakSet<ChatMessage>();

/** The client that settles a combination ends its held spells, so that they end even if the releaser has gone. */
async function spendIfReleased(message: ChatMessage): Promise<void> {
  const card = findCard(combinationCard, message.id ?? "");
  const held = [card?.facts.first, card?.facts.second].some(
    (strand) => findCard(castCard, strand?.cast ?? "")?.facts.stage === "held",
  );
  if (!card?.facts.result || card.undone || !held || !settlerOf(message)?.isSelf) return;
  await unlessUnderWay(card.id, () => attempt(async () => (await combining()).spendStrands(card.facts)));
}

export function registerCombining(): void {
  registerCard(combinationCard, combinationView);
  registerPartials(["combining/ways"]);
  allowPartners(isPartner);
  registerCastExtra({
    partial: "tr-ways",
    view: waysToCombine,
    actions: {
      async combine({ id }, control) {
        const [method, actor, key] = ["method", "actor", "key"].map((name) => dataOf(control, name));
        if (isOneOf(METHODS, method))
          await (await combining()).offerToCombine(id, method, actor && key ? { actor, key } : undefined);
      },
    },
  });
  // A held spell is ready only once its card says so too, and the card is the last thing that a batch writes.
  onHook("updateChatMessage", (message: ChatMessage) => {
    if (message.type === "cast") redrawOpenCards();
    else void spendIfReleased(message);
  });
  for (const hook of ["ready", "userConnected"])
    onHook(hook, () => game.messages.forEach((message) => void spendIfReleased(message)));
}
