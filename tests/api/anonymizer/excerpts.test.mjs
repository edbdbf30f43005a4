// A call with choices gives the core the whole text. One without gives it excerpts, and must find the same.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createAnonymizer } from '../../../build/package/dist/anonymizer.js';
import { seeded } from './generate.mjs';

const HOMES = ['/home/mei', '/Users/h', '/home/hal', '/u/张三', '/数据/_x', '/root', 'C:\\Users\\mei', ''];
const SIEVED = [
  ...'/ / / // :// http https https:// http:// file C: srv acme.txt x1 - -I . .. @fs $HOME ~bob \x1b[1m \\n % %2F %5C %3A ` " 文 。'.split(
    ' ',
  ),
  ...[' ', ' ', '\n', '/srv/acme', 'src/app/'],
];

function assertSame(anonymizer, text) {
  assert.deepEqual(anonymizer.anonymize(text), anonymizer.anonymize(text, {}), JSON.stringify(text));
}

test('no anchor that the sieve drops starts a path', async () => {
  const random = seeded(6);
  for (const home of HOMES) {
    using anonymizer = await createAnonymizer({ home });
    const pieces = [...SIEVED, `${home}/a`, `${home.slice(1)}/a`];
    for (let round = 0; round < 10_000; round++) assertSame(anonymizer, random.join(pieces, 8));
  }
});

test('a cut anywhere in a relative path or a web address makes no path of the rest', async () => {
  using anonymizer = await createAnonymizer({ cwd: '/home/mei/shop', home: '/home/mei' });
  for (const dropped of [
    'lib/var/log/acme.log',
    'https://file/srv/acme/a.log',
    'http://c/Users/x.txt',
    'a / b',
  ]) {
    for (let gap = 30; gap < 90; gap++) {
      const text = `${'word '.repeat(20)}${dropped}\n${' '.repeat(gap)}/srv/acme/b.log`;
      assert.deepEqual(
        anonymizer.anonymize(text).matches.map(({ original }) => original),
        ['/srv/acme/b.log'],
        text,
      );
    }
  }
});

test('dense and sparse stretches in any order lose no path', async () => {
  const random = seeded(7);
  const stretches = ['wrote /srv/acme/a.log\n', 'Prose and/or 文字。', 'no anchor here\n', '😀 ~/b '];
  using anonymizer = await createAnonymizer({ home: '/home/mei' });
  for (let round = 0; round < 20; round++) {
    assertSame(
      anonymizer,
      Array.from({ length: 30 }, () => random.pick(stretches).repeat(random.below(400))).join(''),
    );
  }
});
