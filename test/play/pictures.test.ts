import { expect, it } from "vitest";
import { iconName, iconPath } from "../../src/foundry/system.ts";
import { CHRISTENG, openTable } from "./support/table.ts";

async function seated() {
  const table = await openTable();
  return { table, gm: await table.join("Gamemaster") };
}

it("redraws a new NPC and its token as it takes up an axe, joins a temple and changes species, until the GM picks a portrait", async () => {
  const { table, gm } = await seated();
  const actor = await gm.Actor.create({ name: "Stranger", type: "npc" });
  const scene = gm.game.scenes.contents[0];
  const [token, disguised] = await scene.createEmbeddedDocuments("Token", [
    { name: "Stranger", actorId: actor.id, texture: { src: actor.prototypeToken.texture.src } },
    { name: "Beggar", actorId: actor.id, texture: { src: "beggar.png" } },
  ]);
  const shows = async (img) => {
    await table.idle();
    expect([actor.img, actor.prototypeToken.texture.src, token.texture.src]).toEqual([img, img, img]);
    expect(disguised.texture.src).toBe("beggar.png");
  };
  const [, colours] = iconName(actor.img).split("_");
  await shows(iconPath(`fitted/commoner_${colours}`));
  const [axe] = await actor.createEmbeddedDocuments("Item", [{ name: "Bronze axe", type: "weapon" }]);
  await shows(iconPath(`fitted/warrior_${colours}_axe`));
  await axe.update({ name: "Bronze spear" });
  await shows(iconPath(`fitted/warrior_${colours}_spear`));
  await actor.update({ "system.tradition": "temple", "system.temple": "qon" });
  await shows(iconPath(`fitted/warrior_${colours}_spear`));
  await actor.update({ "ownership.default": 2 });
  await shows(iconPath("fitted/temple-priest_qon_qon"));
  await actor.update({ "system.species": "peChoi" });
  await shows(iconPath("fitted/pe-choi_belkhanu_belkhanu"));
  await actor.update({ img: "mine.png" });
  await shows("mine.png");
  await actor.update({ "system.species": "shen" });
  await shows("mine.png");
});

it("shows nobody that an NPC is a priest, a sorcerer, undead or hiding a dagger, and still tells strangers apart", async () => {
  const { gm } = await seated();
  const picture = async (system, more) =>
    (await gm.Actor.create({ name: "Pilgrim", type: "npc", system, ...more })).prototypeToken.texture.src;
  const secrets = [
    { tradition: "temple", temple: "sarku" },
    { tradition: "rune", element: "fire" },
    { temple: "ksarul" },
    { creature: { kind: "undead" } },
  ];
  const items = [{ name: "Dagger", type: "weapon" }];
  for (const species of ["human", "peChoi", "ssu"]) {
    const plain = await picture({ species });
    for (const secret of secrets) expect(await picture({ species, ...secret }, { items })).toBe(plain);
  }
  const others = [await picture({}, { name: "Porter" }), await picture({ bodyPlan: "serpent" })];
  expect(new Set([await picture({}), ...others]).size).toBe(3);
  const adept = await picture({ tradition: "both", temple: "qon" }, { type: "character" });
  expect(iconName(adept)).toBe("fitted/temple-priest_qon_qon");
});

it("leaves a ready foe its picture, whatever it becomes", async () => {
  const { table, gm } = await seated();
  const foes = await gm.game.packs.get("temples-and-runes.foes").getDocuments();
  const bandit = await gm.Actor.create({ ...foes.find(({ name }) => name === "Road Bandit").toObject(), folder: null });
  await bandit.update({ "system.temple": "sarku" });
  await table.idle();
  expect(iconName(bandit.img)).toBe("bandit_umber_sling");
});

it("pictures a new spell by its effect and temple, until it has a picture of its own", async () => {
  const { gm } = await seated();
  const spell = await gm.Item.create({ name: "Hum", type: "spell" });
  expect(iconName(spell.img)).toBe("fitted/spell_blue");
  await spell.update({ "system.effects": [{ kind: "note" }, { kind: "damage", subject: "heat", amount: "1d6" }] });
  await spell.update({ "system.list": "temple", "system.temples": ["chiteng"] });
  expect(iconName(spell.img)).toBe("fitted/fire_vimuhla");
  await spell.update({ img: "hum.png" });
  await spell.update({ "system.effects": [{ kind: "healing", amount: "1" }] });
  expect(spell.img).toBe("hum.png");
});

it("doesn't give away an unidentified Eye by its picture", async () => {
  const { table, gm } = await seated();
  const player = await table.join("Player1");
  const goods = await gm.game.packs.get("temples-and-runes.eyes").getDocuments();
  const data = goods.find(({ name }) => name === "Eye of Frigid Breath").toObject();
  data.system.identified = false;
  const [eye] = await gm.fromUuidSync(CHRISTENG).createEmbeddedDocuments("Item", [data]);
  await table.idle();
  const seen = () => iconName(player.fromUuidSync(eye.uuid).img);
  expect([iconName(eye.img), seen()]).toEqual(["device", "device"]);
  await eye.update({ "system.identified": true });
  await table.idle();
  expect(seen()).toBe("snow_blue_eye");
});

it("gives a player's newly made priest the colours of the temple that they joined", async () => {
  const { table, gm } = await seated();
  const player = await table.join("Player1");
  const ownership = { [player.game.user.id]: 3 };
  const actor = await gm.Actor.create({ name: "Novice", type: "character", ownership });
  await player.api.randomCharacter(actor.uuid, "temple", { species: "human" });
  await table.idle();
  const { temple } = actor.system;
  expect(iconName(actor.prototypeToken.texture.src)).toBe(`fitted/temple-priest_${temple}_${temple}`);
});
