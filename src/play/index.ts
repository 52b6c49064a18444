import { openWorld } from "../data/format-version.ts";
import { registerMirror } from "./batch.ts";
import { startSettling } from "./cards/settle.ts";
import { registerMagic } from "./magic/index.ts";
import { iconMirror } from "./token-icons.ts";
import { startUpkeep } from "./upkeep.ts";
import { claimWriting } from "./writer.ts";

export async function startPlay(): Promise<void> {
  registerMirror(iconMirror);
  const opened = Promise.all([openWorld(), claimWriting()]);
  registerMagic();
  startUpkeep();
  startSettling();
  await opened;
}
