/** A neural network with one hidden layer: from a position's figures to the log of the odds of winning it. */
import { FEATURES } from "./features.ts";

export const UNITS = 48;
/** The weights are rows of one for each unit: a row for each figure, the units' biases, and their weights in the answer. */
export const BIASES = FEATURES * UNITS;
export const OUTPUTS = BIASES + UNITS;
export const WEIGHT_COUNT = OUTPUTS + UNITS;

export class Network {
  readonly #weights: Float64Array;
  /** The last figures, and what each unit made of them. Positions come in runs of like ones, so only changes are added. */
  readonly #figures = new Float64Array(FEATURES);
  readonly sums = new Float64Array(UNITS);

  constructor(weights: Float64Array) {
    this.#weights = weights;
    for (let unit = 0; unit < UNITS; unit++) this.sums[unit] = weights[BIASES + unit] as number;
  }

  oddsOf(figures: ArrayLike<number>): number {
    const weights = this.#weights;
    const last = this.#figures;
    const sums = this.sums;
    for (let index = 0; index < FEATURES; index++) {
      const change = (figures[index] as number) - (last[index] as number);
      if (change === 0) continue;
      last[index] = figures[index] as number;
      for (let unit = 0; unit < UNITS; unit++)
        sums[unit] = (sums[unit] as number) + change * (weights[index * UNITS + unit] as number);
    }
    let odds = 0;
    for (let unit = 0; unit < UNITS; unit++)
      odds += Math.max(0, sums[unit] as number) * (weights[OUTPUTS + unit] as number);
    return odds;
  }
}
