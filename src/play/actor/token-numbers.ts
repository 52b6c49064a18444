import { onHook } from "../../foundry/hooks.ts";

/** The highest number given to each name on a scene by a creation that hasn't been stored yet. */
const given = new Map<string, number>();

/** A name with no number counts as the first. */
function numbered(name: string): { stem: string; number: number } {
  const [, stem = name, digits = "1"] = /^(.*\S) (\d{1,4})$/.exec(name) ?? [];
  return { stem, number: Number(digits) };
}

/** The numbers that the tokens of this name have on a scene. */
export function numbersTaken({ tokens }: Scene, stem: string): number[] {
  return tokens.contents.map(({ name }) => numbered(name)).flatMap((each) => (each.stem === stem ? each.number : []));
}

function numberCopy(token: TokenDocument): void {
  const scene = token.parent;
  if (!scene || token.actorLink) return;
  const { stem, number } = numbered(token.name);
  const key = `${scene.id} ${stem}`;
  const taken = numbersTaken(scene, stem);
  const highest = Math.max(given.get(key) ?? 0, ...taken);
  const clashes = stem === token.name ? highest > 0 : taken.includes(number);
  if (clashes) token.updateSource({ name: `${stem} ${highest + 1}` });
  given.set(key, clashes ? highest + 1 : Math.max(highest, number));
}

/** An unlinked token that is dropped or pasted beside others of its name takes the next number. */
export function numberCopies(): void {
  onHook("preCreateToken", numberCopy);
  onHook("createToken", () => given.clear());
}
