import type { PlaceholderEntry } from './types.ts';

/** The core's table as JavaScript strings, in the same order, so that a match allocates none. */
export class Entries {
  readonly #prefix: string;
  readonly #endings: readonly string[];
  #numbers: number[] = [];
  #originals: string[] = [];
  #placeholders: string[] = [];
  #tens = 0;
  #opening: string;

  constructor(format: string) {
    const [prefix = '', suffix = ''] = format.split('{n}');
    this.#prefix = prefix;
    this.#opening = prefix;
    this.#endings = Array.from('0123456789', (digit) => digit + suffix);
  }

  get size(): number {
    return this.#numbers.length;
  }

  original(index: number): string {
    return this.#originals[index] as string;
  }

  placeholder(index: number): string {
    return this.#placeholders[index] as string;
  }

  /** Numbers come in a row, so ten placeholders share all but their ending. */
  spell(number: number): string {
    const tens = Math.floor(number / 10);
    if (tens !== this.#tens) {
      this.#tens = tens;
      this.#opening = `${this.#prefix}${tens || ''}`;
    }
    return this.#opening + this.#endings[number - 10 * tens];
  }

  add(number: number, original: string): void {
    const index = this.size;
    this.#numbers[index] = number;
    this.#originals[index] = original;
    this.#placeholders[index] = this.spell(number);
  }

  list(): PlaceholderEntry[] {
    return this.#numbers.map((number, index) => ({
      number,
      placeholder: this.placeholder(index),
      original: this.original(index),
    }));
  }

  clear(): void {
    this.#numbers = [];
    this.#originals = [];
    this.#placeholders = [];
  }
}
