import { onHook } from "../../foundry/hooks.ts";
import { addLandField } from "./scene-land.ts";

export const mapApi = {};

export function registerMap(): void {
  onHook("renderSceneConfig", addLandField);
}
