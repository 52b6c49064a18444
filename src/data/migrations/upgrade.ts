/*
 * Brings format 1's documents to format 2. Each is converted in one write, which also marks it as done, so a run that
 * is cut short is finished by the next.
 */

import { invalidName, updateTogether, allActors } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { type SpentActions, actionsOnOldCards } from "./actors.ts";
import { keepOriginals } from "./backup.ts";
import { storedCard, readOldCards } from "./cards.ts";
import {
  type Stored,
  leftIn,
  spellKeyStage,
  actorStage,
  answerStage,
  cardStage,
  iconStage,
  type Stage,
} from "./stages.ts";

const WRITTEN_AT_ONCE = 50;

function nameOf(document: Stored): string {
  if (document instanceof ChatMessage) return t("Upgrade.card", { name: document.alias, id: document.id ?? "" });
  const within = document instanceof Actor ? (document.token?.parent?.name ?? document.compendium?.title) : "";
  const name = (document instanceof Actor && document.token?.name) || document.name;
  return within ? t("Upgrade.within", { name, within }) : name;
}

function invalidNames(collections: { invalidDocumentIds: Set<string> }[]): string[] {
  return collections.flatMap((collection) =>
    [...collection.invalidDocumentIds].map((id) => invalidName(collection, id)),
  );
}

/** Sends the updates together, and if that fails one at a time, so that one document holds up no other. */
async function send<Document extends Stored>(stage: Stage<Document>, wanted: Document[]): Promise<void> {
  // Another of the GM's tabs may have got there first.
  const documents = wanted.filter((document) => stage.isLeft(document));
  if (documents.length === 0) return;
  try {
    await updateTogether(
      documents,
      documents.map((document) => stage.update(document)),
    );
  } catch (error) {
    if (documents.length === 1) console.warn(documents[0]?.uuid, error);
    else for (const document of documents) await send(stage, [document]);
  }
}

/** Resolves to the documents that it could not convert. */
async function run<Document extends Stored>(
  stage: Stage<Document>,
  report: (count: number) => void,
): Promise<Document[]> {
  const all = leftIn(stage);
  const size = all.some(({ parent }) => parent) ? 1 : WRITTEN_AT_ONCE;
  for (let start = 0; start < all.length; start += size) {
    const documents = all.slice(start, start + size);
    await send(stage, documents);
    report(documents.length);
  }
  return leftIn(stage);
}

/** Format 1 read from the chat whether a later downtime builds on an earlier one. */
async function recordDowntimeEnd(): Promise<void> {
  const ends = game.messages.contents.flatMap((message) =>
    message.type === "downtime" && flagOf(message, "clockMoved")
      ? (storedCard(message).facts as { to: number }).to
      : [],
  );
  const end = Math.max(0, ...ends);
  if (end > game.settings.get(SYSTEM_ID, "downtimeEnd")) await game.settings.set(SYSTEM_ID, "downtimeEnd", end);
}

const itemsOf = (actors: readonly Actor[]): Item[] => actors.flatMap(({ items }) => items.contents);

interface PackToConvert {
  pack: (typeof game.packs.contents)[number];
  stages: Stage<Stored>[];
}

/** The world's own compendiums of actors and of items. */
function loadPacks(spent: SpentActions): Promise<PackToConvert[]> {
  const packs = game.packs.filter(
    ({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type),
  );
  return Promise.all(
    packs.map(async (pack) => {
      const documents: unknown[] = await pack.getDocuments();
      const actors = pack.documentName === "Actor" ? (documents as Actor[]) : [];
      const items = (): Item[] => (pack.documentName === "Item" ? (documents as Item[]) : itemsOf(actors));
      return { pack, stages: [spellKeyStage(items), actorStage(() => actors, spent)] };
    }),
  );
}

/** Converts all that is left of format 1, and resolves to the names of the documents that it could not. */
export async function upgradeWorld(onProgress: (share: number) => void): Promise<string[]> {
  readOldCards();
  const spent = actionsOnOldCards();
  const actors = (): Actor[] => game.actors.contents;
  const tokens = (): Actor[] => allActors().filter(({ isToken }) => isToken);
  const tokenStage = actorStage(tokens, spent);
  // A token reads its base actor's old wounds, so the base is converted after it, or not at all.
  const baseStage = actorStage(() => {
    const needed = new Set(leftIn(tokenStage).map(({ id }) => id));
    return game.actors.filter(({ id }) => !needed.has(id));
  }, spent);
  const worldStage = actorStage(actors, spent);
  const laterStages: Stage<Stored>[] = [
    ...[() => game.items.contents, () => itemsOf(actors()), () => itemsOf(tokens())].map(spellKeyStage),
    answerStage,
  ];
  const packs = await loadPacks(spent);

  const stages = [tokenStage, worldStage, ...laterStages, cardStage, ...packs.flatMap(({ stages }) => stages)];
  const originals = stages.flatMap((stage: Stage<Stored>) =>
    leftIn(stage).map((each): [string, unknown] => [each.uuid ?? "", stage.original?.(each)]),
  );
  await keepOriginals(Object.fromEntries(originals));

  let done = 0;
  const report = (count: number): void => onProgress(Math.min(1, (done += count) / originals.length));
  const failed: Stored[] = await run(tokenStage, report);
  await run(baseStage, report);
  failed.push(...leftIn(worldStage));
  for (const among of [actors, tokens]) await run(iconStage(among), () => undefined);
  for (const stage of laterStages) failed.push(...(await run(stage, report)));
  if (leftIn(cardStage).length > 0) await recordDowntimeEnd();
  failed.push(...(await run(cardStage, report)));
  for (const { pack, stages } of packs) {
    const locked = pack.locked && stages.some((stage) => leftIn(stage).length > 0);
    if (locked) await pack.configure({ locked: false });
    for (const stage of stages) failed.push(...(await run(stage, report)));
    if (locked) await pack.configure({ locked });
  }
  return [
    ...failed.map(nameOf),
    ...invalidNames([game.actors, game.items, game.messages, ...packs.map(({ pack }) => pack)]),
  ];
}
