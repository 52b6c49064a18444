import { LAMP } from "../../foundry/token-display.ts";
import type { PackEntry } from "../pack-entry.ts";
import { NPCS, PARTY, type Role } from "./actors.ts";
import { px } from "./map/pen.ts";
import { ROCK } from "./map/picture.ts";
import {
  DOORS,
  type Edge,
  LIGHTS,
  numberOf,
  ROOM_KEYS,
  ROOMS,
  SALT_PASSAGE,
  type Spot,
  spots,
  SQUARE,
  titleOf,
  COLUMNS,
  ROWS,
} from "./map/plan.ts";
import { solidWalls } from "./map/walls.ts";
import { idOf, picturePath, TITLE } from "./names.ts";

const LEVEL = "defaultLevel0000";
const METERS = 2;
const SEEN_BY_GM = 1;

const PARTY_SQUARES = spots("5,11 5,12 6,11 5,13 5,10 6,12");

const LAIRS: Record<Role, string> = {
  dealer: "12,14",
  kurgha: "9,3 10,2 12,2 13,3 9,4 14,4",
  robber: "22,2 24,2 23,3",
  chief: "25,2",
  mrur: "8,18 9,20 12,20 13,18",
  engineer: "19,19",
  magus: "29,11",
  guard: "27,10 27,12",
  keeper: "33,11",
};

function token(actor: PackEntry, [x, y]: Spot, own: object): object {
  return {
    ...(actor.prototypeToken as object),
    _id: idOf(`token/${x},${y}`),
    actorId: actor._id,
    level: LEVEL,
    x: px(x),
    y: px(y),
    ...own,
  };
}

function foeTokens([role, lair]: [string, string]): object[] {
  const [actor, squares] = [NPCS[role as Role], spots(lair)];
  return squares.map((spot, index) =>
    token(actor, spot, { hidden: true, name: squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name }),
  );
}

function wall(edge: Edge, door: object = {}): object {
  return { _id: idOf(`wall/${String(edge)}`), c: edge.flat().map(px), ...door };
}

const DOOR_DATA = { plain: { door: 1, ds: 0 }, locked: { door: 1, ds: 2 }, secret: { door: 2, ds: 0 } };

function land(name: string, zone: string, color: string, outlines: Spot[][]): object {
  return {
    _id: idOf(`region/${zone}`),
    name,
    color,
    visibility: SEEN_BY_GM,
    shapes: outlines.map((outline) => ({ type: "polygon", points: outline.flat().map(px) })),
    behaviors: [{ _id: idOf(`behavior/${zone}`), name, type: "magicZone", system: { zone } }],
  };
}

export const SCENE: PackEntry = {
  _id: idOf("scene"),
  name: TITLE,
  active: false,
  width: px(COLUMNS),
  height: px(ROWS),
  padding: 0,
  grid: { type: 1, size: SQUARE, distance: METERS, units: "m", alpha: 0 },
  initial: { x: px(6), y: px(12), scale: 0.8 },
  tokenVision: true,
  environment: { darknessLevel: 0.5, globalLight: { enabled: false } },
  initialLevel: LEVEL,
  levels: [{ _id: LEVEL, name: "The waterworks", background: { src: picturePath("map"), color: ROCK } }],
  walls: [...solidWalls().map((edge) => wall(edge)), ...DOORS.map(({ edge, kind }) => wall(edge, DOOR_DATA[kind]))],
  lights: LIGHTS.map(({ name, at: [x, y], color, reach, flame }) => ({
    _id: idOf(`light/${name}`),
    name,
    x: px(x),
    y: px(y),
    config: {
      color,
      alpha: 0.25,
      dim: reach * METERS,
      bright: (reach * METERS) / 2,
      ...(flame && { animation: { type: "torch", speed: 2, intensity: 2 } }),
    },
  })),
  regions: [
    land("Barren land", "barren", "#8f9bb8", [ROOMS.gallery.outline, SALT_PASSAGE]),
    land("Fertile land", "fertile", "#4f9446", [ROOMS.spring.outline]),
  ],
  notes: ROOM_KEYS.map((key) => ({
    _id: idOf(`note/${key}`),
    entryId: idOf("journal"),
    pageId: idOf(`page/${key}`),
    text: titleOf(key),
    x: px(ROOMS[key].pin[0] + 0.5),
    y: px(ROOMS[key].pin[1] + 0.5),
    iconSize: 56,
    texture: { src: picturePath(`pin-${numberOf(key)}`) },
  })),
  tokens: [
    ...PARTY.map((actor, index) => token(actor, PARTY_SQUARES[index] ?? [0, 0], { light: LAMP })),
    ...Object.entries(LAIRS).flatMap(foeTokens),
  ],
};
