// Usage: npm run bench [-- FILE [YARDSTICK]], to time another large file or against another program.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asCsv, asMarks, night, random, season, workbook } from './inputs.mjs';
import { COMMAND, compare, median, pathTo, run, scratchFolder, withMemory } from './measure.mjs';

const folder = scratchFolder();
const [large = night(folder, 100_000), yardstick = pathTo('yardstick.mjs')] = process.argv.slice(2);

console.log(
  `The sample, against node -e 0: ${compare([COMMAND, pathTo('../fixtures/sample.tsv')], ['-e', '0'], 41)}`,
);
console.log(`100,000 games, against the yardstick: ${compare([COMMAND, large], [yardstick, large], 7)}`);
console.log(`Peak memory for those: ${withMemory([COMMAND, large]).mebibytes} MiB`);

const evening = join(folder, 'evening.tsv');
random(evening, 5, 3, 1);
console.log(
  `Five players' three games as PDF, against node -e 0: ${compare([COMMAND, evening, '-f', 'pdf'], ['-e', '0'], 21)}`,
);
console.log(
  `A league night of totals as PDF, against node -e 0: ${compare([COMMAND, pathTo('../fixtures/scoreboards/league-night.csv'), '-f', 'pdf'], ['-e', '0'], 21)}`,
);
const half = night(folder, 50_000);
console.log(
  `50,000 games as table, against classic: ${compare([COMMAND, half, '-f', 'table'], [COMMAND, half], 7)}`,
);
console.log(
  `50,000 games, a game a line against a ball a line: ${compare([COMMAND, asMarks(half)], [COMMAND, half], 7)}`,
);

const log = join(folder, 'log.tsv');
random(log, 200, 250, 1);
console.log(
  `200 players' 250 games, as our CSV against a ball a line: ${compare([COMMAND, asCsv(log)], [COMMAND, log], 7)}`,
);

const wrongSheet = [COMMAND, await workbook(folder, 30), '--sheet', 'Week 31'];
console.log(
  `A wrong --sheet among 30, against a workbook of one: ${compare(wrongSheet, [COMMAND, await workbook(folder, 1)], 21, { status: 1 })}`,
);

const league = season(join(folder, 'league'), 40, 35);
const standings = [COMMAND, 'league', 'standings', league, '-f', 'pdf'];
const publish = [COMMAND, 'league', 'publish', league, '-o', join(folder, 'site')];
console.log(
  `Standings as PDF, 40 teams after 35 weeks: ${median([1, 2, 3].map(() => run(standings).seconds)).toFixed(2)} s`,
);
console.log(`Publishing that league, against its standings: ${compare(publish, standings, 5)}`);
console.log(`Peak memory for that: ${withMemory(publish).mebibytes} MiB`);

function growth(label, games, measure) {
  const [small, big] = [games, games * 10].map((size) => measure(night(folder, size)));
  const show = ({ seconds, mebibytes }) => `${seconds.toFixed(2)} s, ${mebibytes} MiB`;
  console.log(`${label}, ${games} games and ten times as many: ${show(small)}; ${show(big)}`);
}

for (const format of ['classic', 'json', 'csv', 'html', 'table', 'xlsx', 'pdf']) {
  growth(format, format === 'pdf' ? 328 : 3280, (file) => withMemory([COMMAND, file, '-f', format]));
}
for (const [label, pinfall] of [
  ['bad pinfalls', 'ten'],
  ['too many pins', '9'],
]) {
  growth(label, 3280, (file) => {
    writeFileSync(file, readFileSync(file, 'utf8').replace(/\t.+/g, `\t${pinfall}`));
    return withMemory([COMMAND, file], { status: 1 });
  });
}
