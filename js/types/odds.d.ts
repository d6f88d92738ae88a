// What `war.odds` reports. docs/odds.md describes each key.
import type { Rules } from "./engine";

export interface Spread {
  mean: number;
  sd: number | null;
  ci95: [number, number] | null;
  median: number;
  min: number;
  max: number;
  histogram: { from: number; to: number; games: number }[];
}

export interface Summary {
  games: number;
  seed: number;
  rules: Rules;
  battles: Spread;
  wars: Spread;
  wins: number[];
  draws: number;
  at_limit: number;
  first_battle: { ties: number; games: number; exact: number | null }[];
  by_aces: { aces: number; games: number; wins: number }[];
  deals: Record<string, { deal: string; battles: number; repeats_every?: number | null }>;
}
