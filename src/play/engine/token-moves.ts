import { tokenAt, updateOperation } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { roomFor } from "../../foundry/free-squares.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { type Operation, sameValue } from "../../foundry/v14.ts";
import { canPass, cornerOf } from "../../foundry/walls.ts";
import type { TokenMove } from "../../rules/core/change.ts";
import { type Point, distance } from "../../rules/map/geometry.ts";

const FLAG = "wentBack";

/** The moves of tokens that have not been saved yet. */
export class TokenMoves {
  readonly #places = new Map<TokenDocument, Point>();
  readonly #returns = new Map<TokenDocument, TokenMove["back"]>();

  /** Returns the move as it takes effect: a token that is gone, or that a wall now stops, stays as it is. */
  apply({ move, once, pushed, back, ...wanted }: TokenMove): TokenMove[] {
    const token = tokenAt(move);
    if (!token || (once && this.#places.has(token))) return [];
    const placeOf = (each: TokenDocument): Point => this.#places.get(each) ?? cornerOf(each);
    const [from, { x, y }] = [placeOf(token), pushed ? roomFor(token, wanted, placeOf) : wanted];
    const to = { x: from.x + x, y: from.y + y };
    if ((pushed && !x && !y) || !canPass(token, from, to)) return [];
    this.#places.set(token, to);
    if (back) this.#returns.set(token, back);
    return [{ move, x, y }];
  }

  operations(): Operation[] {
    return [...this.#places].flatMap(([token, place]) => {
      if (sameValue(place, cornerOf(token))) return [];
      const why = this.#returns.get(token);
      return updateOperation(token, { ...place, [`flags.${SYSTEM_ID}.${FLAG}`]: why ? { place, why } : null });
    });
  }
}

function lastReturn(token: TokenDocument): { place?: Point; why?: TokenMove["back"] } {
  return flagOf(token, FLAG) ?? {};
}

/** Why a card is taking a token back, if a move that ends with its centre here is such a return. */
export function whyGoingBack(token: TokenDocument, end: Point): TokenMove["back"] {
  const { place, why } = lastReturn(token);
  return place && distance(centerOf(token, place), end) === 0 ? why : undefined;
}

/** Once a token leaves the place that it went back to, a later move to that place is its own. */
export function forgetReturn(token: TokenDocument, changes: object): void {
  const leaves = ("x" in changes || "y" in changes) && sameValue(lastReturn(token).place, cornerOf(token));
  if (leaves && flagOf(changes, FLAG) === undefined)
    foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.${FLAG}`, null);
}
