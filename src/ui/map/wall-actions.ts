import { word } from "../../foundry/note-words.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { carryRegion, type Rectangle } from "../../foundry/regions.ts";
import { notify, t } from "../../foundry/words.ts";
import { pixelsPerMeter } from "../../play/actor/distances.ts";
import { regionLook } from "../../play/map/draw-walls.ts";
import { requireWall, type StandingWall } from "../../play/map/standing-walls.ts";
import * as commands from "../../play/map/wall-commands.ts";
import { slabOf } from "../../rules/map/place.ts";
import { ask } from "../kit/ask.ts";
import { askAbout, type Question } from "./wall-dialog.ts";

/** A GM who breaks the spell's limits is asked first; anyone else is refused. */
export async function putWall(standing: StandingWall, scene: Scene, { x, y, rotation }: Rectangle): Promise<void> {
  const place = { scene: scene.id ?? "", x, y, rotation };
  const objections = game.user.isGM ? commands.whyNotPlace(standing, place) : [];
  const buttons = { leave: t("Wall.leave"), anyway: t("Wall.anyway") };
  if (objections.length > 0 && (await ask(standing.spell.name, objections.map(word), buttons)) !== "anyway") return;
  await commands.placeWall(standing, place, objections.length > 0);
}

async function carryWall(standing: StandingWall): Promise<void> {
  const scene = canvas?.ready ? canvas.scene : null;
  if (!scene) throw new Refusal({ code: "wall.noMap" });
  const { caster, key, wall, site } = standing;
  const slab = site?.slab ?? slabOf(wall, { x: 0, y: 0, rotation: 90 }, pixelsPerMeter(scene));
  const sheet = caster.sheet?.rendered ? caster.sheet : null;
  notify("info", t("Wall.placing"));
  await sheet?.minimize();
  const rectangle = await carryRegion(regionLook(standing, slab)).finally(() => void sheet?.maximize());
  if (rectangle) await putWall(requireWall(caster.uuid, key), scene, rectangle);
}

export async function actOnWall(action: string, caster: string, key: string): Promise<unknown> {
  const standing = (): StandingWall => requireWall(caster, key);
  const title = standing().spell.name;
  const questions: Record<string, Omit<Question, "title" | "caster">> = {
    cross: { who: true, answers: { cross: ({ uuids }) => commands.sendThrough(standing(), uuids, "passes") } },
    enter: { who: true, answers: { enter: ({ uuids }) => commands.sendThrough(standing(), uuids, "enters") } },
    shelter: { who: true, answers: { shelter: ({ uuids }) => commands.shelter(standing(), uuids) } },
    strike: { amount: "strike", answers: { strike: ({ amount }) => commands.strikeWall(standing(), amount) } },
    collide: {
      who: true,
      amount: "collide",
      answers: { collide: ({ uuids, amount }) => commands.collide(standing(), uuids, amount) },
    },
    quench: {
      amount: "quench",
      answers: {
        water: ({ amount }) => commands.quenchWall(standing(), amount, "water"),
        extinguish: ({ amount }) => commands.quenchWall(standing(), amount, "extinguish"),
      },
    },
  };
  const question = questions[action];
  return question ? askAbout({ title, caster: standing().caster, ...question }) : carryWall(standing());
}
