import { houseRules } from "../../data/settings.ts";
import { runeItem, sorcererOf } from "../../data/sorcery/sorcerer.ts";
import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { characterOf } from "../../play/campaign/character-of.ts";
import { grantRune } from "../../play/sorcery/runes.ts";
import { findRune, sacrifice, unlearn } from "../../play/sorcery/sacrifice.ts";
import { powLossEffects } from "../../rules/campaign/pow-loss.ts";
import { formatDice } from "../../rules/core/dice.ts";
import type { Note } from "../../rules/core/note.ts";
import { runeDifficulty } from "../../rules/sorcery/difficulty.ts";
import { ELEMENTS, runeClass } from "../../rules/sorcery/runes.ts";
import { planSacrifice, planUnlearning, type SacrificePlan, type Sorcerer } from "../../rules/sorcery/sacrifice.ts";
import { confirmRemoval } from "../kit/ask.ts";
import { diceText, signed } from "../kit/figures.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { runeView } from "./rune-view.ts";

function consequences(sorcerer: Sorcerer, { rune, die, opening, losses, alignment }: SacrificePlan): Note[] {
  const notes: Note[] = [];
  if (die)
    notes.push({
      code: "sacrifice.willGain",
      dice: diceText(formatDice(die)),
      from: sorcerer.runes[rune]?.skill ?? 0,
    });
  if (opening)
    notes.push({
      code: "sacrifice.willOpen",
      dice: diceText(formatDice(opening.training)),
      modifier: signed(opening.modifier),
    });
  notes.push(
    ...losses.map((loss): Note => ({
      code: "sacrifice.willLose",
      rune: loss.rune,
      dice: diceText(formatDice(loss.dice)),
    })),
  );
  if (alignment === sorcerer.alignment) return notes;
  const shifts = ELEMENTS.flatMap((element): Note[] => {
    const [from = "", to = ""] = [sorcerer, { ...sorcerer, alignment }].map((nature) =>
      t(`Difficulty.${runeDifficulty(element, nature)}`),
    );
    return from === to ? [] : [{ code: "sacrifice.willShift", rune: element, from, to }];
  });
  return [...notes, { code: "sacrifice.willAlign", rune: alignment }, ...shifts];
}

function view(actor: Actor, rune: string): object {
  const sorcerer = sorcererOf(actor);
  const plan = planSacrifice(sorcerer, rune, houseRules());
  const held = !!runeItem(actor, rune);
  const unwanted = plan.blockedBy ?? (plan.level > 1 && runeClass(rune) === "power" ? rune : null);
  const powLoss = (cost: number): Note[] => powLossEffects(characterOf(actor), cost);
  const price = unwanted ? planUnlearning(sorcerer, unwanted).powCost : 0;
  return {
    ...runeView(rune, actor),
    subtitle: `${t(`RuneClass.${runeClass(rune)}`)} · ${t(`Difficulty.${runeDifficulty(rune, sorcerer)}`)}`,
    from: plan.level - 1,
    to: plan.level,
    open: plan.refusals.length === 0,
    lines: [...consequences(sorcerer, plan), ...powLoss(plan.powCost)].map(word),
    refusals: plan.refusals.map(word),
    go: t(plan.powCost ? "Sorcery.sacrifice" : "Sorcery.takeFree"),
    unlearning: unwanted && {
      rune: unwanted,
      offered: !!plan.blockedBy,
      title: t("Sorcery.unlearn", { name: nameIn("Rune", unwanted) }),
      label: t("Sorcery.unlearnFor", { name: nameIn("Rune", unwanted), cost: price }),
      lines: [{ code: "sacrifice.willUnlearn" as const, rune: unwanted }, ...powLoss(price)].map(word),
    },
    held,
    mayGrant: !held && !plan.blockedBy && (rune !== "infinity" || game.user.isGM),
  };
}

/** Everything that one more level of a rune would change, and the ways to get it or be rid of it. */
export async function openSacrifice(actor: Actor, rune: string, source?: Item.OfType<"rune">): Promise<void> {
  const definition = runeItem(actor, rune) ?? source ?? (await findRune(rune));
  const closing = (work: () => Promise<unknown>) => (): Promise<void> => app.finish(work);
  const panel: Panel<Actor> = {
    template: "sorcery/sacrifice",
    view: () => view(actor, rune),
    actions: {
      sacrifice: closing(() => sacrifice(actor.uuid, rune, definition)),
      grant: closing(async () => definition && grantRune(actor, definition)),
      async unlearn(_actor, { dataset }) {
        await unlearn(actor.uuid, dataset.rune ?? "");
        if (dataset.rune === rune) await app.close();
      },
      read: () => (runeItem(actor, rune) ?? definition)?.sheet?.render(true),
      remove: closing(async () => (await confirmRemoval(nameIn("Rune", rune))) && runeItem(actor, rune)?.delete()),
    },
  };
  const title = t("Sorcery.sacrificeTitle", { name: actor.name, rune: nameIn("Rune", rune) });
  const app = new PanelWindow({
    id: "sacrifice",
    title,
    width: 380,
    subject: actor,
    actor,
    panels: [panel],
    watch: ["updateSetting"],
  });
  await app.open();
}
