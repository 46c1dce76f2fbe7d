// Makes the inputs that the benchmark runs on.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import writeExcelFile from 'write-excel-file/node';
import { COMMAND, run } from './measure.mjs';

export const random = (output, players, games, seed) =>
  run([COMMAND, 'random', ...['--players', players, '--games', games, '--seed', seed].map(String)], {
    output,
  });

/** A file in which this many players take turns at one game each. */
export function night(folder, players) {
  const path = join(folder, `night-${players}.tsv`);
  random(path, players, 1, 1);
  return path;
}

export function asCsv(path) {
  run([COMMAND, path, '-f', 'csv'], { output: `${path}.csv` });
  return `${path}.csv`;
}

/** The games of a file again, a game a line. */
export function asMarks(path) {
  const rows = readFileSync(asCsv(path), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
  writeFileSync(
    `${path}.marks`,
    rows.map(([name, ...cells]) => `${name}\t${cells.slice(1, -1).join(' ')}\n`).join(''),
  );
  return `${path}.marks`;
}

/** A league of five a team, bowled ball by ball. */
export function season(folder, teams, weeks) {
  run([
    COMMAND,
    'league',
    'init',
    folder,
    ...`--teams ${teams} --weeks ${weeks + 1} --lineup 5 --start 2026-09-10`.split(' '),
  ]);
  const path = join(folder, 'league.yaml');
  const league = readFileSync(path, 'utf8');
  let names;
  for (let week = 1; week <= weeks; week++) {
    const results = `weeks/week-${String(week).padStart(2, '0')}.tsv`;
    random(join(folder, results), teams * 5, 3, week);
    names ??= [...new Set(readFileSync(join(folder, results), 'utf8').match(/^[^\t\n]+/gm))];
  }
  writeFileSync(
    path,
    league.replace(/Bowler \d+[A-E]/g, () => names.shift()),
  );
  return path;
}

/** A worksheet for each week, each with a night of eight teams of five. */
export async function workbook(folder, weeks) {
  const night = (week) => [
    ['Lanes', 'Team', 'Player', 'Avg', 'Game 1', 'Game 2', 'Game 3'],
    ...Array.from({ length: 40 }, (_, at) => {
      const pair = Math.floor(at / 10);
      const games = [1, 2, 3].map((game) => 120 + ((at * 37 + week * 11 + game * game * 23) % 100));
      return [
        `${2 * pair + 1}-${2 * pair + 2}`,
        `Team ${Math.floor(at / 5) + 1}`,
        `Bowler ${at + 1}`,
        170,
        ...games,
      ];
    }),
  ];
  const sheets = Array.from({ length: weeks }, (_, at) => ({ sheet: `Week ${at + 1}`, data: night(at) }));
  const file = join(folder, `${weeks}-weeks.xlsx`);
  await writeExcelFile(sheets).toFile(file);
  return file;
}
