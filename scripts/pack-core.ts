// CMake runs this after linking. A module inside a script loads in any bundler or worker with no set-up, and
// compressing it first more than pays for base64. Unlike Node's zlib, libdeflate gives the same bytes
// everywhere, and 5% fewer.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const packed = execFileSync('libdeflate-gzip', ['-12', '-c'], { input: readFileSync('core.wasm') });
writeFileSync('packed.ts', `export const base64: string = '${packed.toString('base64')}';\n`);
