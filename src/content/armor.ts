import { pieceWeight, type ArmorPiece, type Material } from "../rules/combat/armor.ts";
import { PART_KINDS, type PartKind } from "../rules/combat/body-plans.ts";

export interface ListedArmor extends ArmorPiece {
  name: string;
  covers: PartKind[];
  /** In kg, for a wearer of SIZ 11–15. */
  weight: number;
}

/** Metal armour is listed at its worth in steel, and comes in chlen-hide. */
const MAKES: [name: string, points: number, suitWeight: number, material: Material][] = [
  ["Soft leather", 1, 3.5, "other"],
  ["Stiff leather", 2, 5, "other"],
  ["Cuirbouilli", 3, 5, "other"],
  ["Bezainted", 4, 7.5, "chlen"],
  ["Ringmail", 5, 10, "chlen"],
  ["Lamellar", 6, 18, "chlen"],
  ["Scale", 6, 20, "chlen"],
  ["Chainmail", 7, 20, "chlen"],
  ["Brigandine", 7, 22, "chlen"],
  ["Plate", 8, 25, "chlen"],
];

const PIECES: Record<string, PartKind[]> = {
  suit: PART_KINDS.filter((kind) => kind !== "wing" && kind !== "tail"),
  helm: ["head"],
  hauberk: ["chest", "abdomen"],
  sleeves: ["arm"],
  greaves: ["leg"],
};

export const ARMOR: readonly ListedArmor[] = MAKES.flatMap(([make, points, suitWeight, material]) =>
  Object.entries(PIECES).map(([piece, covers]) => {
    return { name: `${make} ${piece}`, points, material, covers, weight: pieceWeight(suitWeight, covers) };
  }),
);
