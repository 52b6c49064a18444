import type { Audience } from "./v14.ts";

interface Dice3d {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
}

/** Shows rolls in 3D to their audience, where the Dice So Nice module is running. Resolves when they come to rest. */
export async function showDice(rolls: readonly Roll[], { whisper, blind }: Audience): Promise<void> {
  const { dice3d } = game as unknown as { dice3d?: Dice3d };
  if (!dice3d) return;
  await Promise.all(
    rolls.map((roll) => dice3d.showForRoll(roll, game.user, true, whisper.length ? whisper : null, blind)),
  );
}
