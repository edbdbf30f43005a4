import type { Core } from '../core.ts';

const encoder = new TextEncoder();
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Joining a text to others costs less than a call of its own, up to this length. */
const SHORT = 2048;
/** Enough to share the cost of a call, and small enough for the cache. */
const BATCH = 32768;

/** The core's input buffer. All anonymizers share it, since no call is interrupted by another. */
export class TextBuffer {
  /** What the buffer holds, in bytes and in UTF-16 units. */
  size = 0;
  units = 0;
  readonly #core: Core;
  #address = 0;
  #capacity = 0;
  #batch = '';
  #view = new Uint8Array();

  constructor(core: Core) {
    this.#core = core;
  }

  /** Empties the buffer and makes room for this many units. */
  clear(units: number): void {
    if (units * 3 > this.#capacity) {
      this.#capacity = Math.max(4096, units * 4);
      this.#address = this.#core.resizeTextBuffer(this.#capacity);
    }
    // A view is empty once the memory has grown.
    if (this.#view.length !== this.#capacity) {
      this.#view = this.#core.HEAPU8.subarray(this.#address, this.#address + this.#capacity);
    }
    this.size = 0;
    this.units = 0;
    this.#batch = '';
  }

  /** Adds the text as UTF-8, by the next flush. A lone surrogate becomes U+FFFD. */
  append(text: string): void {
    if (text.length > SHORT) this.flush();
    this.#batch += text;
    if (text.length > SHORT || this.#batch.length > BATCH) this.flush();
    this.units += text.length;
  }

  flush(): void {
    if (this.#batch === '') return;
    this.size += encoder.encodeInto(
      this.#batch,
      this.size === 0 ? this.#view : this.#view.subarray(this.size),
    ).written;
    this.#batch = '';
  }

  /** Holds just this text, with a lone surrogate in the three bytes that WTF-8 gives it. Returns the size. */
  writeExact(text: string): number {
    this.clear(text.length);
    for (const { index } of text.matchAll(LONE_SURROGATE)) {
      this.append(text.slice(this.units, index));
      this.flush();
      const surrogate = text.charCodeAt(index);
      this.#view.set([0xed, 0x80 | ((surrogate >> 6) & 0x3f), 0x80 | (surrogate & 0x3f)], this.size);
      this.units += 1;
      this.size += 3;
    }
    this.append(text.slice(this.units));
    this.flush();
    return this.size;
  }
}
