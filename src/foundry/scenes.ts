import { pause } from "./time.ts";

const POLL_MS = 50;
/** A canvas that never finishes must not hold up the game. */
const MOST_POLLS = 300;

export async function canvasLoaded(): Promise<void> {
  for (let polls = 0; canvas?.loading && polls < MOST_POLLS; polls++) await pause(POLL_MS);
}

/** Resolves once the scene is drawn. Foundry's own `view` only warns while a scene, even this one, is loading. */
export async function showScene(scene: Scene): Promise<void> {
  await canvasLoaded();
  if (!scene.isView) await scene.view();
  await canvasLoaded();
}

/** The part of a new token's data that stands it on the level where a scene opens. */
export function onFirstLevel(scene: Scene): object {
  const level = (scene as { initialLevel?: { id: string | null } | null }).initialLevel?.id;
  return level ? { level } : {};
}
