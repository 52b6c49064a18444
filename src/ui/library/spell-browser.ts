import { t } from "../../foundry/words.ts";
import { packedItems } from "../../play/library/catalogue.ts";
import { slug } from "../../rules/core/slug.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { openSheet } from "../actor/actor-sheet.ts";
import { itemDrag } from "../actor/item-rows.ts";
import { dataOf } from "../kit/actions.ts";
import { namesIn, optionsOf, type FieldView } from "../kit/fields.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { allListings, type Listing, type PackedSpells } from "./spell-listings.ts";

type Filter = "search" | "tradition" | "temple" | "cost" | "learner" | "automated";

interface Browsing {
  packed: PackedSpells;
  filters: Partial<Record<Filter, string>>;
}

const MOST_ROWS = 300;

function matches(
  listing: Listing,
  { search = "", tradition, temple, cost, learner, automated }: Browsing["filters"],
): boolean {
  const actor = game.actors.get(learner ?? "");
  return (
    search.split(/\s+/).every((word) => listing.haystack.includes(slug(word))) &&
    (!tradition || listing.tradition === tradition) &&
    (!temple || listing.taughtBy(temple)) &&
    (!cost || listing.cost <= Number(cost)) &&
    (!automated || listing.automated) &&
    (!actor || listing.learnableBy(actor))
  );
}

const filtersPanel: Panel<Browsing> = {
  template: "library/browser-filters",
  view({ filters }) {
    const field = (key: Filter): Omit<FieldView, "type"> => ({
      key,
      input: "filter",
      label: t(`Browser.${key}`),
      value: filters[key] ?? "",
    });
    const list = (key: Filter, labels: Record<string, string>): FieldView => ({
      ...field(key),
      type: "select",
      options: optionsOf({ "": t("Browser.any"), ...labels }, filters[key] ?? ""),
    });
    const casters = game.actors.filter((actor) => actor.isOwner && actor.system.tradition !== "none");
    return {
      fields: [
        list("tradition", namesIn("Tradition", ["temple", "rune"])),
        list("temple", namesIn("Temple", TEMPLES)),
        { ...field("cost"), type: "number", min: 1, max: POINT_LIMIT },
        list("learner", Object.fromEntries(casters.map(({ id, name }) => [id, name]))),
      ],
      automated: { ...field("automated"), type: "checkbox" },
      search: filters.search,
    };
  },
  inputs: {
    filter({ filters }, field) {
      filters[dataOf(field, "key") as Filter] = field.matches("[type=checkbox]:not(:checked)") ? "" : field.value;
    },
  },
};

const itemOf = (control: HTMLElement): Promise<Item | null> => fromUuid<Item>(dataOf(control, "spell"));

const resultsPanel: Panel<Browsing> = {
  template: "library/browser-results",
  view({ packed, filters }) {
    const found = allListings(packed).filter((listing) => matches(listing, filters));
    const learner = game.actors.get(filters.learner ?? "")?.name;
    return {
      count: t(found.length > MOST_ROWS ? "Browser.firstOf" : "Browser.count", {
        count: found.length,
        shown: MOST_ROWS,
      }),
      rows: found.slice(0, MOST_ROWS).map(({ item: { uuid, name, img }, cost, origin, source, summary }) => ({
        uuid,
        name,
        img,
        cost,
        origin,
        source,
        summary,
        drag: itemDrag(uuid),
        give: learner && t("Browser.give", { spell: name, name: learner }),
      })),
    };
  },
  actions: {
    open: async (_browsing, control) => (await itemOf(control))?.sheet?.render(true),
    async give({ filters }, control) {
      const [item, actor] = [await itemOf(control), game.actors.get(filters.learner ?? "")];
      if (item && actor) await (await openSheet(actor))?.receive(item);
    },
  },
};

export async function openSpellBrowser(): Promise<void> {
  const packed = { temple: await packedItems("spell"), rune: await packedItems("runeSpell") };
  await new PanelWindow<Browsing>({
    id: "browser",
    title: t("Library.browser"),
    width: 620,
    height: 680,
    subject: { packed, filters: {} },
    panels: [filtersPanel, resultsPanel],
    watch: ["createItem", "updateItem", "deleteItem", "createActor", "updateActor", "deleteActor"],
  }).open();
}
