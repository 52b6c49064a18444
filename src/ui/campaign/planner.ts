import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { spanRefusals } from "../../play/campaign/downtime-card.ts";
import { previewDowntime, TOPICS } from "../../play/campaign/downtime-preview.ts";
import { livingCharacters, passDowntime, usualParty } from "../../play/campaign/pass-downtime.ts";
import { requireGm } from "../../play/engine/ownership.ts";
import { DAY, LONGEST_DOWNTIME_DAYS } from "../../rules/core/calendar.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked, typedNumber } from "../kit/field-values.ts";
import type { FieldView } from "../kit/fields.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { toggle } from "../kit/toggle.ts";
import { dateText } from "./calendar.ts";

const SPANS = { week: 7, month: 30, season: 91, year: 365 };

interface Plan {
  days: number;
  /** The UUIDs of the characters who take part, and of those among them who get no rest. */
  party: Set<string>;
  unrested: Set<string>;
  app?: PanelWindow<Plan>;
}

function memberView(actor: Actor, { days, party, unrested }: Plan): object {
  const { uuid, name, img } = actor;
  const [included, resting] = [party.has(uuid), !unrested.has(uuid)];
  const from = game.time.worldTime;
  const preview =
    included && spanRefusals(days).length === 0
      ? previewDowntime(actor, { from, to: from + days * DAY, resting })
      : null;
  const topics = TOPICS.map((id) => ({ label: t(`Downtime.topic.${id}`), lines: preview?.[id].map(word) ?? [] }));
  return {
    uuid,
    name,
    img,
    included,
    resting,
    hurt: !!preview?.healing.length,
    topics: topics.filter(({ lines }) => lines.length > 0),
  };
}

const planner: Panel<Plan> = {
  template: "campaign/planner",
  view(plan) {
    const { days } = plan;
    const problem = spanRefusals(days).map(word).join();
    const now = game.time.worldTime;
    const limits = { min: 1, max: LONGEST_DOWNTIME_DAYS, step: 1 };
    const field: FieldView = {
      type: "number",
      input: "days",
      label: t("Field.days"),
      value: Number.isNaN(days) ? null : days,
      ...limits,
    };
    return {
      days: { ...field, problem },
      spans: Object.entries(SPANS).map(([id, length]) => ({
        length,
        label: t(`Downtime.span.${id}`),
        chosen: length === days,
      })),
      dates: problem ? "" : t("Downtime.dates", { from: dateText(now), to: dateText(now + days * DAY) }),
      members: livingCharacters().map((actor) => memberView(actor, plan)),
    };
  },
  inputs: {
    days: (plan, field) => (plan.days = typedNumber(field, NaN)),
    included: ({ party }, field) => toggle(party, dataOf(field, "uuid"), isChecked(field)),
    resting: ({ unrested }, field) => toggle(unrested, dataOf(field, "uuid"), !isChecked(field)),
  },
  actions: {
    span(plan, control) {
      plan.days = Number(dataOf(control, "days"));
      return plan.app?.redraw();
    },
    async settle({ days, party, unrested, app }) {
      const members = livingCharacters().filter(({ uuid }) => party.has(uuid));
      await app?.finish(() =>
        passDowntime(
          days,
          members.map((actor) => ({ actor, resting: !unrested.has(actor.uuid) })),
        ),
      );
    },
  },
};

export async function openPlanner(): Promise<void> {
  requireGm();
  const plan: Plan = { days: SPANS.week, party: new Set(usualParty().map(({ uuid }) => uuid)), unrested: new Set() };
  const watch = ["updateActor", "createActor", "deleteActor", "updateItem", "updateWorldTime"];
  plan.app = new PanelWindow({
    id: "planner",
    title: t("Downtime.title"),
    width: 620,
    height: 620,
    subject: plan,
    panels: [planner],
    watch,
  });
  await plan.app.open();
}
