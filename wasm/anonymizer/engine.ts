import type { AnonymizerBridge } from '../../build/wasm/core.cjs';
import type { Core } from '../core.ts';
import { checkChoices, checkSaved, checkText, isPlaceholderNumber, refuse } from './checks.ts';
import { Entries } from './entries.ts';
import { Excerpter, type Pieces, wholeText } from './excerpt.ts';
import { anonymizeMessages } from './messages.ts';
import { Needles } from './needles.ts';
import { TextBuffer } from './text-buffer.ts';
import type {
  Anonymized,
  Anonymizer,
  AnonymizerOptions,
  Choices,
  Match,
  SavedPlaceholders,
} from './types.ts';

let sharedBuffer: TextBuffer | undefined;

function splice(source: string, matches: readonly Match[], field: 'original' | 'placeholder'): string {
  let text = '';
  let copied = 0;
  for (const match of matches) {
    text += source.slice(copied, match.start) + (field === 'original' ? match.original : match.placeholder);
    copied = match.end;
  }
  return text + source.slice(copied);
}

/** Connects one anonymizer in the core to JavaScript strings. Its methods work when detached. */
export function openAnonymizer(core: Core, options: AnonymizerOptions): Anonymizer {
  sharedBuffer ??= new TextBuffer(core);
  const buffer = sharedBuffer;
  const format = options.anonymizer?.placeholderFormat ?? options.placeholders?.format ?? '[PATH_{n}]';
  let bridge: AnonymizerBridge | undefined = new core.AnonymizerBridge();
  const problem = bridge.configure(
    options.cwd ?? '',
    options.home ?? '',
    options.anonymizeWorkspacePaths ?? false,
    options.detector?.includeSystemPaths ?? false,
    options.detector?.excludePatterns ?? [],
    options.keepFolders ?? [],
    String(format),
  );
  if (problem) {
    bridge.delete();
    refuse('invalid-option', problem);
  }
  // A search is fastest when its first character is rare, which the bracket of a format is not.
  const mark = bridge.mark().replace(/^\W(?=\w\w)/, '');
  const stops = bridge.readsPastFullStop() ? ['\n'] : ['\n', String(core.fullStop)];
  const reach = { lookBehind: core.lookBehind, stops, cutMark: String(core.cutMark) };
  const aroundMarks = new Excerpter(new Needles([mark]), { ...reach, cutMark: '' });
  const aroundAnchors = new Excerpter(
    new Needles([mark, ...String(core.anchors)], bridge.sieve().slice()),
    reach,
  );
  const entries = new Entries(format);

  const live = (): AnonymizerBridge =>
    bridge ?? refuse('disposed', 'This anonymizer was disposed. Create a new one.');

  function readMatches(message: string, pieces: Pieces, result: number): Match[] {
    const heap: Uint32Array = core.HEAPU32;
    const matches = new Array<Match>(heap[result] as number);
    let next: number | undefined; // the entries that one call adds are numbered in a row
    for (let index = 0, at = result + 1, piece = 0; index < matches.length; index++, at += 3) {
      while ((heap[at] as number) >= (pieces[piece] as number)) piece += 2;
      const start = (heap[at] as number) + (pieces[piece + 1] as number);
      const end = (heap[at + 1] as number) + (pieces[piece + 1] as number);
      const entry = heap[at + 2] as number;
      if (entry === entries.size) {
        next ??= live().numberOf(entry);
        entries.add(next++, message.slice(start, end));
      }
      matches[index] = {
        start,
        end,
        original: entries.original(entry),
        placeholder: entries.placeholder(entry),
      };
    }
    return matches;
  }

  function anonymize(message: string, choices?: Choices): Anonymized {
    const engine = live();
    checkText(message);
    let pieces: Pieces = [];
    let result = 0;
    if (choices === undefined) {
      pieces = aroundAnchors.copy(message, buffer);
      if (pieces.length === 0) return { text: message, matches: [] };
      if (aroundAnchors.sawFirstNeedle) engine.reserve(buffer.size);
      result = engine.anonymize(buffer.size, buffer.units, false);
    } else {
      checkChoices(choices);
      for (const spelling of choices.keep ?? []) engine.choose(buffer.writeExact(spelling), false);
      for (const literal of choices.hide ?? []) engine.choose(buffer.writeExact(literal), true);
    }
    if (result === 0) {
      pieces = wholeText(message);
      engine.reserve(buffer.writeExact(message));
      result = engine.anonymize(buffer.size, buffer.units, true);
    }
    const matches = readMatches(message, pieces, result);
    return { text: splice(message, matches, 'placeholder'), matches };
  }

  function findPlaceholders(text: string): Match[] {
    const engine = live();
    checkText(text);
    const pieces = aroundMarks.copy(text, buffer);
    return pieces.length === 0
      ? []
      : readMatches(text, pieces, engine.findPlaceholders(buffer.size, buffer.units));
  }

  const restore = (text: string): string => splice(text, findPlaceholders(text), 'original');

  function restorePartial(text: string): { text: string; pending: string } {
    checkText(text);
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    const finished = text.length - live().unfinishedUnits(buffer.writeExact(lastLine));
    return { text: restore(text.slice(0, finished)), pending: text.slice(finished) };
  }

  function restoreStream(): TransformStream<string, string> {
    live();
    let pending = '';
    return new TransformStream({
      transform(chunk, output) {
        checkText(chunk);
        const restored = restorePartial(pending + chunk);
        pending = restored.pending;
        if (restored.text) output.enqueue(restored.text);
      },
      flush(output) {
        if (pending) output.enqueue(restore(pending));
      },
    });
  }

  function load(saved: SavedPlaceholders): void {
    const engine = live();
    checkSaved(saved, format);
    const meanings = new Map(entries.list().map(({ number, original }) => [number, original]));
    for (const { number, original } of saved.entries) {
      if ((meanings.get(number) ?? original) !== original) {
        refuse(
          'placeholder-conflict',
          `${entries.spell(number)} would mean two paths. Load into a new anonymizer.`,
        );
      }
      meanings.set(number, original);
    }
    for (const { number, original } of saved.entries) {
      if (engine.adopt(number, buffer.writeExact(original)) === entries.size) entries.add(number, original);
    }
    engine.skipTo(saved.next);
  }

  function dispose(): void {
    bridge?.delete();
    bridge = undefined;
    entries.clear();
  }

  const anonymizer: Anonymizer = {
    anonymize,
    anonymizeMessages: (messages, choices) => anonymizeMessages(anonymizer, messages, choices),
    restore,
    restorePartial,
    restoreStream,
    findPlaceholders,
    reserve(text) {
      checkText(text);
      const engine = live();
      if (aroundMarks.copy(text, buffer).length > 0) engine.reserve(buffer.size);
    },
    skipTo(next) {
      if (!isPlaceholderNumber(next))
        refuse('invalid-input', `skipTo needs a whole number from 1, not ${next}.`);
      live().skipTo(next);
    },
    save: () => ({
      version: 1,
      format,
      next: live().next(),
      entries: entries.list(),
    }),
    load,
    dispose,
    [Symbol.dispose]: dispose,
  };
  return anonymizer;
}
