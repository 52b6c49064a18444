/** Dice that show these faces in turn, and complain when they run out. */
export function loaded(...faces) {
  return (sides) => {
    const face = faces.shift();
    if (face === undefined || face > sides) throw new Error(`No face is loaded for this d${sides}`);
    return face;
  };
}

/** Fair dice from a seed. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (sides) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}
