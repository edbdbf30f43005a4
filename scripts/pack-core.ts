// CMake runs this after linking. A module inside a script loads in any bundler or worker with no set-up, and
// deflating it first more than pays for base64. Unlike Node's zlib, pako gives the same bytes everywhere,
// and they are 3% fewer than fflate's.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRaw } from 'pako';

const module = readFileSync('core.wasm');
const base64 = Buffer.from(deflateRaw(module, { level: 9, memLevel: 7 })).toString('base64');
writeFileSync(
  'packed.ts',
  `export const size = ${module.length};\nexport const base64: string = '${base64}';\n`,
);
