/** Lower-case letters and digits alone, so that `Hrü'ü`, `Hru'u` and `hruu` are one. */
export function slug(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
