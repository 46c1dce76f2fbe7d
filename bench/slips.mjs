// How often does a message find a dropped or doubled line? Usage: node bench/slips.mjs [NIGHTS]
import { execFileSync } from 'node:child_process';
import { readResults } from '../dist/lib/index.js';
import { COMMAND } from './measure.mjs';

const nights = Number(process.argv[2] ?? 60);
const tally = { files: 0, refused: 0, found: 0, oneMessage: 0 };

for (let seed = 0; seed < nights; seed++) {
  const options = ['--players', 2 + (seed % 5), '--games', 1 + (seed % 3), '--seed', seed].map(String);
  const lines = execFileSync(process.execPath, [COMMAND, 'random', ...options], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
  for (const [index, line] of lines.entries()) {
    for (const replacement of [[], [line, line]]) {
      tally.files++;
      const problems = await readResults(lines.toSpliced(index, 1, ...replacement).join('\n')).then(
        () => [],
        (error) => error.problems,
      );
      if (problems.length === 0) continue;
      const inHints = problems.flatMap(({ hint = '' }) =>
        [...hint.matchAll(/line (\d+)/g)].map((match) => Number(match[1])),
      );
      const named = [...new Set([...problems.map((problem) => problem.line), ...inHints])];
      tally.refused++;
      if (named.length <= 4 && named.some((number) => Math.abs(number - index - 1) <= 2)) tally.found++;
      if (problems.length === 1) tally.oneMessage++;
    }
  }
}

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
console.log(`Refused: ${share(tally.refused, tally.files)}`);
console.log(`Named within two lines, among at most four: ${share(tally.found, tally.refused)}`);
console.log(`Exactly one message: ${share(tally.oneMessage, tally.refused)}`);
