import { ask, formGroup, input } from "../form-fields.ts";
import { words } from "../words.ts";

/** Stands in for Foundry's file browser: the user types a path. */
export async function pickImage(current: string): Promise<string | undefined> {
  const answer = await ask(words("ChooseImage"), formGroup(words("ImagePath"), input("path", current)));
  return answer?.path as string | undefined;
}
