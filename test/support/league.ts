import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { stringify } from 'yaml';
import { isFault } from '../../src/errors.js';
import { SHEETS } from '../../src/report/league/index.js';
import { loadHistory } from '../../src/league/load.js';
import { Problems } from '../../src/problems.js';
import { write } from '../../src/write/table.js';

export const totals = (...rows) => `Player,Game 1,Game 2,Game 3\n${rows.join('\n')}\n`;

export const bowler = (name, average?, more?) => ({ name, average, ...more });

export const team = (name, bowlers, more?) => ({ name, bowlers, ...more });

/** A team of one, named after its bowler: Al bowls for the Als. */
export const teamOfOne = (name, average = 150, more?) => team(`${name}s`, [bowler(name, average)], more);

/** A week of the schedule, from pairs of team numbers or names. */
export const week = (...pairs) => ({ matches: pairs.map((teams) => ({ teams })) });

/** A league file. Unless `keys` say otherwise, the lineup is the first team's, and results are kept in `weeks`. */
export const leagueOf = (teams, weeks, keys?) => ({
  name: 'Test',
  lineup: teams?.[0].bowlers.length,
  results: 'weeks',
  teams,
  weeks,
  ...keys,
});

/** A folder of fixtures, as the league and the files that `load` takes. */
export function leagueIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.includes('.'));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`${folder}/${path}`, 'utf8')]));
  return [files['league.yaml'], files];
}

/** `league` is YAML or an object, and `files` holds the other files by path. */
export async function load(league, files = {}, week?) {
  const all = {
    ...files,
    'league.yaml': typeof league === 'string' ? league : stringify(league, { aliasDuplicateObjects: false }),
  };
  const disk = {
    read: (path) => all[path],
    list: (folder) => Object.keys(all).flatMap((path) => (dirname(path) === folder ? basename(path) : [])),
    identityOf: (path) => path,
  };
  const problems = new Problems();
  return {
    history: await loadHistory('league.yaml', { files: disk, week }, problems),
    problems: problems.shown(),
  };
}

/** A sheet's report, or the errors. */
export async function report(name, league, files = {}, request = {}) {
  const { history, problems } = await load(league, files, request.week);
  if (isFault(history)) return problems.filter(({ severity }) => severity === 'error');
  return SHEETS[name](history, request);
}

/** The standings as JSON, or the errors. */
export async function standings(league, files = {}, week?) {
  const sheet = await report('standings', league, files, { week });
  return sheet.data ?? sheet;
}

/** What a sheet prints in a terminal, with its lines run together and single spaces. */
export async function sheetText(name, league, files = {}, request = {}) {
  const sheet = await report(name, league, files, request);
  expect(sheet).toHaveProperty('sections');
  return [...write(sheet, {})].join('').replace(/[\s─═]+/g, ' ');
}

/** A folder of fixtures/leagues, with one text of its league file replaced. */
export function caseWith(name, from = '', to = '') {
  const [league, files] = leagueIn(`fixtures/leagues/${name}`);
  expect(league).toContain(from);
  return [league.replace(from, to), files];
}
