/** The core's table of the anchors that can start no path. src/paths/sieve.hpp says how to read it. */
export type Sieve = Uint8Array;

const COLUMNS = 129;
const DROPPED = 0;
const START = 2;
const LINE_BREAK = 10;

function step(sieve: Sieve, state: number, message: string, at: number): number {
  const unit = at >= 0 && at < message.length ? message.charCodeAt(at) : LINE_BREAK;
  return sieve[state * COLUMNS + Math.min(unit, COLUMNS - 1)] as number;
}

function drops(sieve: Sieve, message: string, anchor: number): boolean {
  let state = START;
  for (let at = anchor; at < anchor + 3; at++) state = step(sieve, state, message, at);
  for (let at = anchor - 1; state >= START; at--) state = step(sieve, state, message, at);
  return state === DROPPED;
}

function find(message: string, needle: string, from: number): number {
  const hit = message.indexOf(needle, from);
  return hit < 0 ? message.length : hit;
}

/** Finds the next of several needles, remembering each one's position until it is passed. */
export class Needles {
  readonly #needles: readonly string[];
  readonly #sieve: Sieve | undefined;
  readonly #hits: number[];

  /** The sieve applies to all needles but the first. */
  constructor(needles: readonly string[], sieve?: Sieve) {
    this.#needles = needles;
    this.#sieve = sieve;
    this.#hits = needles.map(() => -1);
  }

  forget(): void {
    for (let index = 0; index < this.#hits.length; index++) this.#hits[index] = -1;
  }

  /** Where the last search left the first needle. */
  get first(): number {
    return this.#hits[0] as number;
  }

  /** The length of the message if there is none. */
  next(message: string, from: number): number {
    let nearest = message.length;
    for (let index = 0; index < this.#hits.length; index++) {
      const needle = this.#needles[index] as string;
      const sieve = index > 0 ? this.#sieve : undefined;
      let hit = this.#hits[index] as number;
      if (hit < from) hit = find(message, needle, from);
      while (hit < nearest && sieve !== undefined && drops(sieve, message, hit))
        hit = find(message, needle, hit + 1);
      this.#hits[index] = hit;
      if (hit < nearest) nearest = hit;
    }
    return nearest;
  }
}
