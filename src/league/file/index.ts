// The league file, and its roster if it has one, to a League.
import { type Fault, isFault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { MEBIBYTE, tooLarge } from '../../read/limits.js';
import { nameKey } from '../../read/names.js';
import { decode } from '../../read/text/source.js';
import { badLeagueFile } from '../faults.js';
import { type Files, sourceOf } from '../files.js';
import type { League } from '../model.js';
import { asLeagueKeys } from '../remedies.js';
import { resolveLeague } from './resolve.js';
import { readRoster } from './roster.js';
import { leagueSchema, type StatedLeague, type StatedRoster } from './schema.js';
import { validate } from './stated.js';
import { parseYaml } from './yaml.js';

const MAX_LEAGUE_BYTES = MEBIBYTE;

function couldBeSingles({ lineup, weeks = [] }: StatedLeague, { teams = [] }: StatedRoster): boolean {
  const scheduled = weeks.flatMap(({ matches = [] }) => matches.flatMap((match) => match.teams.map(nameKey)));
  const names = scheduled.filter((name) => !/^\d+$/.test(name));
  return lineup === 1 && (names.length === 0 || teams.some(({ name }) => names.includes(nameKey(name))));
}

export async function readLeague(
  file: string,
  files: Files,
  problems: Problems,
  encoding?: string,
): Promise<League | Fault> {
  problems.wording = asLeagueKeys();
  const content = files.read(file, MAX_LEAGUE_BYTES);
  const text =
    content.length > MAX_LEAGUE_BYTES
      ? tooLarge('the league file', MAX_LEAGUE_BYTES)
      : decode(content, encoding);
  if (isFault(text)) return problems.report({ file, ...text });
  problems.open(file, text);
  const parsed = parseYaml(text, file, problems);
  const stated = isFault(parsed) ? parsed : validate(leagueSchema, parsed, problems);
  if (isFault(stated)) return stated;

  const { roster: path, teams, substitutes, columns = [] } = stated.data;
  problems.wording = asLeagueKeys(Object.fromEntries(columns));
  if (path === undefined) return resolveLeague(stated, stated, problems);
  const origin = stated.originOf(['roster']);
  if (teams ?? substitutes)
    return problems.report(
      badLeagueFile(
        origin,
        'a roster file takes the place of teams and substitutes',
        'Delete one or the other.',
      ),
    );
  const source = sourceOf(file, { path, line: origin.line }, files);
  const roster = await readRoster(source, { encoding, columns: Object.fromEntries(columns) }, problems);
  if (isFault(roster)) return roster;
  if (!roster.singles || couldBeSingles(stated.data, roster.data))
    return resolveLeague(stated, roster, problems);
  return problems.report({
    code: 'bad-header',
    ...roster.originOf([]),
    message: 'the roster has no Team column, but the league file is one of teams',
    hint: 'Head the column of teams Team. For a league of singles, set "lineup: 1", and name bowlers in the matches.',
    remedies: [{ when: 'To keep the heading that it has', columns: { HEADING: 'Team' } }],
  });
}
