import { CHARACTERS } from "../actors/characters.ts";
import { readyActor } from "../actors/ready-actor.ts";

export default CHARACTERS.map((source) => readyActor("characters", "character", source));
