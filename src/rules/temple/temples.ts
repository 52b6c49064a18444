/** Each god is followed by its cohort: first the five of Stability, then the five of Change. */
export const TEMPLES = [
  "hnalla",
  "dra",
  "karakan",
  "chegarra",
  "thumis",
  "ketengku",
  "belkhanu",
  "qon",
  "avanthe",
  "dilinala",
  "hruu",
  "wuru",
  "vimuhla",
  "chiteng",
  "ksarul",
  "gruganu",
  "sarku",
  "durritlamish",
  "dlamelish",
  "hrihayal",
] as const;
export type Temple = (typeof TEMPLES)[number];
