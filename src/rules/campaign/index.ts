export { TSOLYANI_CALENDAR } from "./calendar.ts";
export { experienceChance, powGainChance } from "./experience.ts";
export { regainMagicPoints } from "./regeneration.ts";
