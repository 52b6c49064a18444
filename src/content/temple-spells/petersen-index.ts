import { TEMPLES, type Temple } from "../../rules/temple/temples.ts";

/** What the index of Sandy Petersen's spell lists says of a spell. The spellings are his. */
export interface IndexRow {
  name: string;
  basicCost?: number;
  temples?: Temple[];
  /** At least one more temple teaches it, whose name could not be read. */
  moreTemples?: true;
}

function allBut(...left: Temple[]): Temple[] {
  return TEMPLES.filter((temple) => !left.includes(temple));
}

export const UNIVERSAL_INDEX: IndexRow[] = [
  { name: "Alleviation" },
  { name: "Control of Self" },
  { name: "Demonology", basicCost: 8 },
  { name: "Disenchantment", basicCost: 4 },
  { name: "Execration", basicCost: 9 },
  { name: "Favouring", basicCost: 6 },
  { name: "Inscription", basicCost: 10 },
  { name: "Invisibility", basicCost: 8 },
  { name: "Light and Darkness" },
  { name: "Muniments of Excellence", basicCost: 10 },
  { name: "Nutrification", basicCost: 3 },
  { name: "Perception of the Energies", basicCost: 2 },
  { name: "Revivication", basicCost: 10 },
  { name: "Seal Upon the Powers", basicCost: 10 },
  { name: "Soporiferousness", basicCost: 5 },
  { name: "Sphere of Impermeable Quiescence", basicCost: 10 },
  { name: "Terrorization", basicCost: 9 },
  { name: "Transportation", basicCost: 9 },
  { name: "Vallation", basicCost: 8 },
  { name: "Zoic Domination", basicCost: 4 },
];

export const COMMON_INDEX: IndexRow[] = [
  { name: "Acceleration", temples: ["avanthe", "belkhanu", "dlamelish", "hnalla", "karakan", "vimuhla"] },
  { name: "Adornment", temples: ["avanthe", "dlamelish"] },
  { name: "Artfulness", temples: ["avanthe", "hnalla", "ksarul", "thumis"] },
  { name: "Benefaction", basicCost: 9, temples: allBut("karakan", "sarku", "vimuhla") },
  { name: "Blade of Inexorable Disjection", basicCost: 4, temples: ["karakan", "vimuhla"] },
  { name: "Blessing of the Planes", temples: ["belkhanu", "hnalla", "ksarul", "sarku", "thumis"] },
  { name: "Comprehension", basicCost: 5, temples: ["hnalla", "hruu", "ksarul", "thumis"] },
  { name: "Derangement", basicCost: 8, temples: ["belkhanu", "hnalla", "hruu", "sarku"] },
  { name: "Dessication", temples: ["avanthe", "hruu", "ksarul", "sarku"] },
  { name: "Doomkill", basicCost: 6, temples: ["hnalla", "karakan", "vimuhla"] },
  { name: "Empowering and Enervation", temples: ["avanthe", "dlamelish", "karakan", "vimuhla"] },
  { name: "Enhancement and Debilitation", temples: ["karakan", "sarku", "vimuhla"] },
  { name: "Excellence", temples: ["karakan", "vimuhla"] },
  { name: "Far-Seeing", temples: ["karakan", "vimuhla"] },
  { name: "Guarding", basicCost: 6, temples: ["belkhanu", "hnalla", "hruu", "ksarul", "sarku"], moreTemples: true },
  { name: "Hands of Kra the Mighty", basicCost: 4, temples: ["avanthe", "belkhanu", "dlamelish", "sarku"] },
  { name: "Intrepidity", basicCost: 2, temples: ["karakan", "vimuhla"] },
  { name: "Missile of Mettalja", basicCost: 4, temples: ["ksarul", "thumis"] },
  { name: "Necromantic Domination", temples: ["ksarul", "sarku", "thumis"] },
  { name: "Pestilence", basicCost: 3, temples: ["avanthe", "dlamelish", "sarku"] },
  { name: "Prorogation", temples: ["avanthe", "dlamelish", "hruu", "ksarul"], moreTemples: true },
  { name: "Reanimation", basicCost: 9, temples: ["hruu", "sarku"] },
  { name: "Sagacity", temples: ["ksarul", "sarku", "thumis"] },
  { name: "Silver Halo of Soul-Stealing", basicCost: 5, temples: ["belkhanu", "hruu"] },
  { name: "Speculum of Retribution", basicCost: 4, temples: allBut("belkhanu", "vimuhla") },
  { name: "Stealth", temples: ["belkhanu", "hruu", "ksarul", "sarku"] },
  { name: "The Radiant Gaze", temples: ["karakan", "vimuhla"] },
  { name: "Tranquilization", basicCost: 6, temples: ["avanthe", "belkhanu", "hnalla"] },
  { name: "Vapor of Death", basicCost: 6, temples: ["hruu", "ksarul", "sarku", "vimuhla"] },
];

export const TEMPLE_INDEX: IndexRow[] = [
  { name: "Breath of the Goddess", temples: ["avanthe", "dilinala"] },
  { name: "Bulwark of Amber", temples: ["sarku"] },
  { name: "Climatisation", temples: ["avanthe", "dilinala"] },
  { name: "Depuration", temples: ["sarku", "durritlamish"] },
  { name: "Envenomisation", basicCost: 8, temples: ["avanthe"] },
  { name: "Eradicator of Veracity", basicCost: 3, temples: ["sarku", "durritlamish"] },
  { name: "Fructification", temples: ["avanthe"] },
  { name: "Fulguration of Immanent Grandeur", temples: ["dra", "hnalla"] },
  { name: "Glorious Call", temples: ["karakan"] },
  { name: "Hebetation of the Intellect", basicCost: 8, temples: ["sarku"] },
  { name: "Higher Mastery", basicCost: 6, temples: ["karakan", "chegarra"] },
  { name: "Hymnal of the Lord of Light", basicCost: 6, temples: ["dra"] },
  { name: "Metastasis", basicCost: 5, temples: ["dra", "hnalla"] },
  { name: "Necrofacture", basicCost: 3, temples: ["sarku"] },
  { name: "Negation of Unstability", temples: ["dra", "hnalla"] },
  { name: "Perfected Gem of Obliteration", basicCost: 8, temples: ["karakan"] },
  { name: "Replication of Heroes", basicCost: 4, temples: ["karakan", "chegarra"] },
  { name: "Risibility", basicCost: 4, temples: ["dra"] },
  { name: "Summoning of the Spectral Hosts", temples: ["sarku", "durritlamish"] },
  { name: "Swift Thrust of Death", basicCost: 9, temples: ["karakan"], moreTemples: true },
  { name: "Tremulation", basicCost: 2, temples: ["karakan"] },
  { name: "Vermiculation", basicCost: 5, temples: ["sarku"] },
  { name: "Weapon of the Prince of Valor", basicCost: 3, temples: ["karakan"] },
  { name: "Well That Waters the World", basicCost: 6, temples: ["avanthe", "dilinala"] },
  { name: "Winged Disk of the Lord of the Sun", basicCost: 5, temples: ["karakan"] },
  { name: "Zoification", basicCost: 5, temples: ["avanthe"] },
];
