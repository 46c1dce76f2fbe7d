import { strToU8, zipSync } from 'fflate';
import { unpackLeague } from '../../src/league/packed.js';

describe('a zipped league', () => {
  const unpacked = (...paths) =>
    unpackLeague(zipSync(Object.fromEntries(paths.map((path) => [path, new Uint8Array([65])]))), 'a.tenpin');

  test('may have been zipped by hand, with its folder', async () => {
    const { file, contents } = await unpacked(
      'ours/league.yaml',
      'ours/weeks/week-01.csv',
      '__MACOSX/ours/._league.yaml',
    );
    expect({ file, paths: [...contents.keys()] }).toEqual({
      file: 'league.yaml',
      paths: ['league.yaml', 'weeks/week-01.csv'],
    });
  });

  test.each(['../a', '/a', 'C:\\a', 'weeks\\..\\..\\a'])('may not hold %s', async (path) => {
    await expect(unpacked('league.yaml', path)).rejects.toThrow('outside its folder');
  });

  test('must have a league file', async () => {
    await expect(unpacked('notes.txt')).rejects.toThrow('has no league.yaml');
  });
});

test('with any one bit of its directory changed, a league opens whole or is refused', async () => {
  const files = { 'league.yaml': strToU8('name: Ours'), 'weeks/week-01.csv': strToU8('Ann,170') };
  const zip = Buffer.from(zipSync(files));
  const misread = [];
  for (let bit = 8 * zip.indexOf('PK\x01\x02'); bit < 8 * zip.length; bit++) {
    const changed = Uint8Array.from(zip);
    changed[bit >> 3] ^= 1 << (bit & 7);
    const outcome = await unpackLeague(changed, 'a.tenpin').then(
      ({ contents }) => Array.from(contents, ([path, bytes]) => `${path} ${Buffer.from(bytes)}`).join(),
      ({ message }) => message,
    );
    if (!/^league.yaml name: Ours,weeks\/week-01.csv Ann,170$|is damaged|more than the limit/.test(outcome))
      misread.push([bit >> 3, outcome]);
  }
  expect(misread).toEqual([]);
});
