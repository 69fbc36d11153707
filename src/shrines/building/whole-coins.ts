import { buildCost, type ShrineCost } from './tables';

/** A cost, with the level of its shrine where that is known. */
export type ShrinePrice = ShrineCost & { readonly level?: number | undefined };

/** Coins are never converted (S4), so a part of one is told as the full price and the percent off it. */
export function inWholeCoins({ level, ...cost }: ShrinePrice): ShrineCost & { less: number } {
  const full = level === undefined ? cost : buildCost(level);
  return Number.isInteger(cost.amount) || full.coin !== cost.coin || full.amount <= cost.amount
    ? { ...cost, less: 0 }
    : { ...full, less: Math.round(100 - (100 * cost.amount) / full.amount) };
}
