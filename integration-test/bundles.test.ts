// The command is several bundles. An error in any of them is one message.
import { zipSync } from 'fflate';
import { scratch, tenpin } from './command.js';

const NOTHING = new Uint8Array();
const zipOf = (count, content = NOTHING) =>
  zipSync(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.csv`, content])));

const LEAGUE = ['league', 'check'];

test.each([
  ['a damaged league', LEAGUE, 'a.tenpin', () => zipOf(3).subarray(0, 100), 'is damaged'],
  ['an empty league', LEAGUE, 'a.tenpin', () => NOTHING, 'is damaged'],
  [
    'a league that unpacks too large',
    LEAGUE,
    'a.tenpin',
    () => zipOf(1, new Uint8Array(65 * 2 ** 20)),
    'limit',
  ],
  ['a zip with no league', LEAGUE, 'a.tenpin', () => zipOf(2), 'has no league.yaml'],
  ['a league file that is no YAML', LEAGUE, 'a.yaml', () => 'name: [\n', 'a.yaml:'],
  ['a damaged workbook', ['score'], 'a.xlsx', () => zipOf(3).subarray(0, 100), 'a.xlsx'],
  ['a picture', ['score'], 'a.png', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'a.png'],
  [
    'a letter that no font of a PDF has',
    ['score', '--strict', '-o', 'a.pdf'],
    'a.csv',
    () => 'Player,Score\n\u{10FFFD},150\n',
    'PDF',
  ],
])('%s gets one message, and exit 1', (_, args, name, content, words) => {
  const { status, stderr } = tenpin([...args, name], { cwd: scratch({ [name]: content() }) });
  expect({ status, messages: stderr.match(/^\S.*/gm) }).toEqual({
    status: 1,
    messages: [expect.stringContaining(words)],
  });
});
