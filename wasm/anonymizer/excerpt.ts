// Copying text into WebAssembly costs more than searching it, and the engine's indexOf is far faster than
// the copy. So only what is within the core's reach (src/paths/reach.hpp) is copied: from `lookBehind` before
// each needle to the next stop.
import { Needles } from './needles.ts';
import type { TextBuffer } from './text-buffer.ts';

/** A gap shorter than this is cheaper to copy than to leave out. */
const SHORTEST_GAP = 8;
/** Finding a needle and its stop costs about as much as copying this many units. */
const STEP_COST = 200;
/** How long dense text takes to outweigh the sparse text before it, and the other way round. */
const LARGEST_BALANCE = 8192;

/** For each copied piece: where it ends in the buffer, then what to add to its offsets to get the message's. */
export type Pieces = number[];

export const wholeText = (text: string): Pieces => [text.length, 0];

/** How far the core's rules see around a needle. */
export interface Reach {
  lookBehind: number;
  stops: readonly string[];
  /** What a piece starts with when text before it was left out. */
  cutMark: string;
}

export class Excerpter {
  /** Whether the last message held the first needle. */
  sawFirstNeedle = false;
  readonly #needles: Needles;
  readonly #stops: Needles;
  readonly #reach: Reach;

  constructor(needles: Needles, reach: Reach) {
    this.#needles = needles;
    this.#stops = new Needles(reach.stops);
    this.#reach = reach;
  }

  copy(message: string, buffer: TextBuffer): Pieces {
    const { length } = message;
    const { lookBehind, cutMark } = this.#reach;
    const pieces: Pieces = [];
    this.#needles.forget();
    let hit = this.#needles.next(message, 0);
    if (hit === length) return pieces;
    this.sawFirstNeedle = this.#needles.first < length;
    this.#stops.forget();
    buffer.clear(length);
    // The copying that recent steps have saved, less what they cost.
    let balance = 2 * STEP_COST;
    for (let end = 0; hit < length; ) {
      const start = hit - lookBehind < SHORTEST_GAP ? 0 : hit - lookBehind;
      balance = Math.min(LARGEST_BALANCE, balance + start - end);
      do {
        balance = Math.max(-LARGEST_BALANCE, balance - STEP_COST);
        // Where steps do not pay, growing strides pass over the needles unseen.
        const stride = Math.max(0, -8 * balance);
        end = Math.min(length, this.#stops.next(message, hit + stride) + 1);
        hit = end === length ? length : this.#needles.next(message, end);
      } while (hit < length && hit - end < lookBehind + SHORTEST_GAP);
      if (start > 0) buffer.append(cutMark);
      buffer.append(message.slice(start, end));
      pieces.push(buffer.units, end - buffer.units);
    }
    buffer.flush();
    return pieces;
  }
}
