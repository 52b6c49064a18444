import { FOES } from "../actors/foes.ts";
import { readyActor } from "../actors/ready-actor.ts";

export default FOES.map((source) => readyActor("foes", "npc", source));
