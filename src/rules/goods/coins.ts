import type { Change } from "../core/change.ts";
import { sum, clamp } from "../core/numbers.ts";
import { recordOf } from "../core/records.ts";

/** The largest first. */
export const COINS = ["kaitars", "hlash", "qirgal"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

export const COIN_LIMIT = 999_999_999;
export const QIRGAL_IN: Readonly<Purse> = { kaitars: 400, hlash: 20, qirgal: 1 };
const NO_COINS: Readonly<Purse> = { kaitars: 0, hlash: 0, qirgal: 0 };

export function purseOf(coins: Partial<Purse>): Purse {
  return recordOf(COINS, (coin) => coins[coin] ?? 0);
}

/** In qirgál. */
export function worthOf(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin] * QIRGAL_IN[coin]));
}

/** The fewest coins that are worth this many qirgál. */
export function coinsWorth(qirgal: number): Purse {
  const purse = { ...NO_COINS };
  for (const coin of COINS) purse[coin] = Math.floor((qirgal - worthOf(purse)) / QIRGAL_IN[coin]);
  return purse;
}

/** A price in káitars as coins, to the nearest qirgál. */
export function coinsFor(kaitars: number, quantity = 1): Purse {
  return coinsWorth(Math.round(kaitars * QIRGAL_IN.kaitars) * quantity);
}

/**
 * What is left in a purse after a payment; null if it holds too little. The payer uses the coins that are asked for,
 * then smaller ones, and breaks a larger coin only for what is still owed.
 */
export function afterPaying(purse: Purse, price: Purse): Purse | null {
  if (worthOf(purse) < worthOf(price)) return null;
  const left = recordOf(COINS, (coin) => Math.max(0, purse[coin] - price[coin]));
  let owed = worthOf(left) - (worthOf(purse) - worthOf(price));
  const handOver = (coin: Coin, wanted: number): void => {
    const count = clamp(wanted, 0, left[coin]);
    left[coin] -= count;
    owed -= count * QIRGAL_IN[coin];
  };
  for (const coin of COINS) handOver(coin, Math.floor(owed / QIRGAL_IN[coin]));
  for (const coin of COINS.toReversed()) handOver(coin, Math.ceil(owed / QIRGAL_IN[coin]));
  const change = coinsWorth(0 - owed);
  return recordOf(COINS, (coin) => left[coin] + change[coin]);
}

/** The changes that turn one purse into another. */
export function coinChanges(before: Purse, after: Purse): Change[] {
  return COINS.flatMap((path) => (after[path] === before[path] ? [] : [{ path, add: after[path] - before[path] }]));
}
