export const SYSTEM_ID = "temples-and-runes";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
}
