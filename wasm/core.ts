import { gunzipSync } from 'fflate';
import loader, { type MainModule } from '../build/wasm/core.cjs';
import { base64 } from '../build/wasm/packed.ts';
import { fromBase64 } from './base64.ts';
import { HushError } from './errors.ts';

export type Core = MainModule;

let loading: Promise<Core> | undefined;

async function instantiate(): Promise<Core> {
  return loader.default({ wasmBinary: gunzipSync(fromBase64(base64)) });
}

/** Compiles the WebAssembly module on first use. Everything in this realm shares it. */
export function loadCore(): Promise<Core> {
  loading ??= instantiate().catch((cause: unknown) => {
    loading = undefined;
    const advice = "It needs WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy.";
    throw new HushError('core-unavailable', `Hush could not load its core (${cause}). ${advice}`, { cause });
  });
  return loading;
}
