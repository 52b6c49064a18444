import { actorAt } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { standingWall, wallsOf } from "../../play/map/standing-walls.ts";
import type { WallFacts } from "../../play/map/wall-card.ts";
import { mayObserve } from "../../play/ownership.ts";
import { nameOf } from "../../play/targets.ts";
import { formatDice } from "../../rules/core/dice.ts";
import { mightOf, type WallState } from "../../rules/map/raised-wall.ts";
import type { Wall } from "../../rules/sorcery/walls.ts";
import type { CardView } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { dataOf, type Action } from "../kit/actions.ts";
import { signed } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";

const TRAITS = [
  "hitPoints",
  "armorPoints",
  "strength",
  "pow",
  "damage",
  "chill",
  "armorInside",
  "toHit",
  "weaponDamage",
  "heatToObjects",
] as const;

/** A wall's numbers. What was rolled for it is shown as dice until `state` is given. */
function traitsOf(wall: Wall, state: WallState | null): { label: string; value: string }[] {
  return TRAITS.flatMap((trait) => {
    const figure = wall[trait];
    if (figure === undefined) return [];
    const rolled = state && trait !== "damage" ? String(mightOf(wall, state)) : null;
    const value =
      typeof figure === "object" ? (rolled ?? formatDice(figure)) : figure < 0 ? signed(figure) : String(figure);
    return [{ label: t(`Wall.trait.${trait}`), value: trait === "toHit" ? t("Unit.percent", { value }) : value }];
  });
}

function summaryOf({ level, cubicMeters, metersARound }: Wall): string {
  return t(metersARound ? "Wall.moving" : "Wall.still", { level, length: cubicMeters, meters: metersARound });
}

/** What the `tr-wall` partial draws: the buttons for a wall, or null if this running spell is no standing wall. */
export function wallControls(caster: string, key: string): object | null {
  const standing = standingWall(actorAt(caster), key);
  if (!standing) return null;
  const { wall, site } = standing;
  const mine = standing.caster.isOwner;
  const acts = [
    mine && (!site || wall.metersARound > 0 || game.user.isGM) && "place",
    !site && !wall.hitPoints && "cross",
    !site && !wall.hitPoints && "enter",
    !site && mine && "shelter",
    wall.hitPoints && "strike",
    wall.type === "fire" && "quench",
    wall.strength && "collide",
  ].filter((act) => typeof act === "string");
  return {
    caster,
    key,
    buttons: acts.map((act) => ({ act, label: t(`Wall.act.${act}`), hint: t(`Wall.hint.${act}`) })),
  };
}

export const WALL_ACTIONS: Record<string, Action<unknown>> = {
  async wall(_subject, control) {
    const { actOnWall } = await import("./wall-actions.ts");
    await actOnWall(dataOf(control, "deed"), dataOf(control, "caster"), dataOf(control, "wall"));
  },
};

export const wallsPanel: Panel<Actor> = {
  template: "map/walls",
  tab: "magic",
  visible: (actor) => wallsOf(actor).length > 0,
  view: (actor) => ({
    walls: wallsOf(actor).map(({ key, spell, wall, state }) => ({
      name: spell.name,
      img: spell.img,
      summary: summaryOf(wall),
      traits: traitsOf(wall, state),
      wall: wallControls(actor.uuid, key),
    })),
  }),
  actions: WALL_ACTIONS,
};

export const wallCardView: CardView<WallFacts> = {
  template: "map/card",
  view(card) {
    const { caster, key, name, img, wall, state, deed, encounters } = card.facts;
    const placed = deed?.kind === "place" && !state.place;
    return {
      title: name,
      subtitle: summaryOf(wall),
      img,
      traits: placed ? traitsOf(wall, mayObserve(caster) ? state : null) : [],
      deed: stepView(card, "deed"),
      rows: encounters.map(({ who }, index) => ({ name: nameOf(who), step: stepView(card, `e${index}`) })),
      wall: !card.undone && (deed ?? wall.strength) ? wallControls(caster, key) : null,
    };
  },
  actions: WALL_ACTIONS,
};
