/** Fits a network to examples, by Adam on batches drawn from the latest ones. */
import { FEATURES } from "../../worker/game/bots/features.ts";
import { BIASES, Network, OUTPUTS, UNITS, WEIGHT_COUNT } from "../../worker/game/bots/network.ts";
import { fraction, oneOf } from "../../worker/game/engine/index.ts";

const MEMORY = 250_000;
const BATCH = 64;
/** How often an example is drawn, on average. */
const REPLAYS = 6;
const DECAY = 0.01;

export const chanceOf = (odds) => 1 / (1 + Math.exp(-odds));

export class Learner {
  weights;
  #random;
  #examples = [];
  #kept = 0;
  #drawn = 0;
  #mean = new Float64Array(WEIGHT_COUNT);
  #square = new Float64Array(WEIGHT_COUNT);

  constructor(random) {
    this.#random = random;
    this.weights = Float64Array.from({ length: WEIGHT_COUNT }, () => 0.3 * (fraction(random) - 0.5));
  }

  /** A position with these figures is won with this chance. */
  remember(figures, chance) {
    this.#examples[this.#kept++ % MEMORY] = { figures, chance };
  }

  catchUp(rate) {
    for (; this.#drawn + BATCH < this.#kept * REPLAYS; this.#drawn += BATCH) this.#descend(this.#slope(), rate);
  }

  #slope() {
    const { weights } = this;
    const [slope, shares, network] = [new Float64Array(WEIGHT_COUNT), new Float64Array(UNITS), new Network(weights)];
    for (let count = 0; count < BATCH; count++) {
      const { figures, chance } = oneOf(this.#random, this.#examples);
      const error = chanceOf(network.oddsOf(figures)) - chance;
      for (let unit = 0; unit < UNITS; unit++) {
        const level = Math.max(0, network.sums[unit]);
        shares[unit] = level > 0 ? error * weights[OUTPUTS + unit] : 0;
        slope[OUTPUTS + unit] += error * level;
        slope[BIASES + unit] += shares[unit];
      }
      for (let index = 0; index < FEATURES; index++) {
        const figure = figures[index];
        if (figure !== 0) for (let unit = 0; unit < UNITS; unit++) slope[index * UNITS + unit] += shares[unit] * figure;
      }
    }
    return slope;
  }

  #descend(slope, rate) {
    const [weights, mean, square] = [this.weights, this.#mean, this.#square];
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      mean[index] += 0.1 * (slope[index] - mean[index]);
      square[index] += 0.002 * (slope[index] * slope[index] - square[index]);
      weights[index] -= rate * (mean[index] / (Math.sqrt(square[index]) + 0.001) + DECAY * weights[index]);
    }
  }
}
