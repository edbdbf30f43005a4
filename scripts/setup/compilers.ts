import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { condaPrefix } from './conda.mjs';
import { once, prependPath, tools } from './shell.mjs';

// Exact versions for all that shapes the module, since CI compares a fresh build with dist/.
const COMPILERS = [
  'emscripten=4.0.9',
  'clang-tools=21.1.8',
  'compiler-rt=21.1.8',
  'libboost-headers=1.91.0',
  'rapidjson=1.1.0.post20250205',
  'nodejs=24',
  'gtest',
  'cmake',
  'ninja',
];

export interface Compilers {
  prefix: string;
  libraryHeaders: string;
}

/** Installs the C++ toolchain and puts it on PATH. */
export function installCompilers(): Compilers {
  const prefix = condaPrefix('compilers', COMPILERS);
  prependPath(join(prefix, 'bin'));
  prependPath(join(condaPrefix('libdeflate', ['libdeflate=1.26']), 'bin'));
  // This Emscripten pins Binaryen 117, which rejects the options of every optimized link.
  process.env.EM_BINARYEN_ROOT = condaPrefix('binaryen', ['binaryen=121']);

  // The prefix's whole include/ would shadow Emscripten's own C library.
  const libraryHeaders = join(tools, 'library-headers');
  once(libraryHeaders, prefix, () => {
    rmSync(libraryHeaders, { recursive: true, force: true });
    mkdirSync(libraryHeaders);
    for (const name of ['boost', 'rapidjson'])
      symlinkSync(join(prefix, 'include', name), join(libraryHeaders, name));
  });
  return { prefix, libraryHeaders };
}
