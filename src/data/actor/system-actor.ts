import { updatePaths } from "../../foundry/documents.ts";

export class SystemActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Foundry stops a bar at 0, but hit points go below it. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hitPoints") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { hitPoints } = (this as Actor).system;
    await updatePaths(this, { "system.hitPoints.value": isDelta ? hitPoints.value + value : value });
    return this;
  }
}
