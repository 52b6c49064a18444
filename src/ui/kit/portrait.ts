import { updatePaths } from "../../foundry/documents.ts";

/** Lets the user pick a new picture. Foundry's own `editImage` action needs a bare image, which no key can reach. */
export async function pickPortrait(document: Actor | Item): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void updatePaths(document, { img }),
  });
  await picker.browse();
}
