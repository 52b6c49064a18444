import type { Audience } from "./v14.ts";

interface Dice3d {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
}

/** An animation that is stuck, as in a hidden tab, must not hold up the game. */
const LONGEST_THROW_MS = 10_000;

/**
 * Shows rolls in 3D to their audience, where the Dice So Nice module is running, and waits for them to come to rest.
 * Resolves to the data that stops the module from showing them again when a message brings them.
 */
export async function showDice(rolls: readonly Roll[], { whisper, blind }: Audience): Promise<object> {
  const { dice3d } = game as unknown as { dice3d?: Dice3d };
  if (!dice3d || rolls.length === 0) return {};
  const throws = rolls.map((roll) => dice3d.showForRoll(roll, game.user, true, whisper.length ? whisper : null, blind));
  await Promise.race([Promise.allSettled(throws), new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS))]);
  return { flags: { "dice-so-nice": { skip: true } } };
}
