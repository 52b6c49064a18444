import { bench, sample } from "./support/figures.ts";
import { populate } from "./support/inputs.ts";

bench("clock", async ({ table, scale, report }) => {
  const gm = await table.join("Gamemaster");
  const actors = await populate(gm, 500 * scale);
  const tenYears = async ({ last }) => {
    await Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, "system.magicPoints.value": 1 })));
    return stopwatch.time(async () => {
      const paid = new Promise((resolve) => {
        Hooks.on("updateActor", ({ uuid, system }) => uuid === last && system.magicPoints.value > 1 && resolve());
      });
      await game.time.advance(10 * 365 * 86_400);
      await paid;
    });
  };
  report(
    "Ten years pass for 500 actors, who all regain MP",
    await sample(gm, 3, tenYears, { last: actors.at(-1) }),
    1000,
  );
  const round = () => stopwatch.time(() => game.time.advance(12));
  report("Twelve seconds pass for them", await sample(gm, 9, round));
});

bench("downtime", async ({ table, scale, report }) => {
  const gm = await table.join("Gamemaster");
  const actors = await populate(gm, 6 * scale);
  const year = ({ actors }) => stopwatch.time(() => game.system.api.downtime(365, { actors }));
  report("A year of downtime for a party of 6", await sample(gm, 5, year, { actors }));
});

bench(
  "creation",
  async ({ table, report }) => {
    const gm = await table.join("Gamemaster");
    const roll = async () => {
      const { uuid } = await Actor.create({ name: "Novice", type: "character" });
      return stopwatch.time(() => game.system.api.randomCharacter(uuid, "temple"));
    };
    report("Make a random priest", await sample(gm, 5, roll));
  },
  [1],
);
