import { stringify } from 'yaml';
import { isFault } from '../../src/errors.js';
import { readLeague } from '../../src/league/file/index.js';
import { playSeason } from '../../src/league/season.js';
import { Problems } from '../../src/problems.js';
import { readPlayers } from '../../src/read/index.js';
import { standingsReport } from '../../src/report/league/standings.js';

export const totals = (...rows) => `Player,Game 1,Game 2,Game 3\n${rows.join('\n')}\n`;

/** The standings as JSON, or the problems. `league` is YAML or an object, and `files` holds the results by name. */
export async function standings(league, files = {}) {
  const problems = new Problems();
  const content = typeof league === 'string' ? league : stringify(league, { aliasDuplicateObjects: false });
  const parsed = readLeague({ name: 'league.yaml', content }, problems);
  if (isFault(parsed)) return problems.shown();
  const results = new Map();
  for (const week of parsed.weeks.filter((each) => each.results.length > 0)) {
    results.set(
      week,
      (
        await readPlayers(
          week.results.map(({ path }) => ({ name: path, content: files[path] })),
          {},
          problems,
        )
      ).players,
    );
  }
  expect(problems.counts.error).toBe(0);
  const season = playSeason(parsed, results, problems);
  return isFault(season) ? problems.shown() : standingsReport(season).data;
}
