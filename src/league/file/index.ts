// The league file and its roster to a League: defaults filled in, names tied to teams and bowlers, and all checked.
import { type Fault, isFault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { MEBIBYTE, tooLarge } from '../../read/limits.js';
import { nameKey } from '../../read/names.js';
import { isMeaning, MEANINGS } from '../../read/table/headings.js';
import { decode } from '../../read/text/source.js';
import { quote } from '../../text.js';
import { asLeagueKeys, badLeagueFile, IN_TEXT } from '../faults.js';
import { type Files, sourceOf } from '../files.js';
import { entryAt, type League, type Segment } from '../model.js';
import { type Listed, resolveMembers } from './members.js';
import { teamsInSchedule } from './numbers.js';
import { isRosterHeading } from './roster-rows.js';
import { readRoster, type Roster } from './roster.js';
import { changedRules, seasonRulesOf } from './rules.js';
import { leagueSchema, type StatedLeague, type StatedRoster } from './schema.js';
import { type Stated, validate } from './values.js';
import { resolveWeeks } from './weeks.js';
import { parseYaml } from './yaml.js';

const MAX_LEAGUE_BYTES = MEBIBYTE;

function readStated(file: string, files: Files, problems: Problems, encoding?: string) {
  const content = files.read(file, MAX_LEAGUE_BYTES);
  const isTooLarge = content.length > MAX_LEAGUE_BYTES;
  const text = isTooLarge ? tooLarge('the league file', MAX_LEAGUE_BYTES) : decode(content, encoding);
  if (isFault(text)) return problems.report({ file, ...text });
  problems.open(file, text);
  const parsed = parseYaml(text, file, problems);
  const stated = isFault(parsed) ? parsed : validate(leagueSchema, parsed, problems);
  return isFault(stated) ? stated : { ...stated, text };
}

function couldBeSingles(league: StatedLeague, { teams = [] }: StatedRoster): boolean {
  const names = teamsInSchedule(league).filter((name) => !/^\d+$/.test(name));
  const isScheduled = teams.some(({ name }) => names.includes(nameKey(name)));
  return league.lineup === 1 && (names.length === 0 || isScheduled);
}

const NO_TEAM_COLUMN: Fault = {
  code: 'bad-header',
  message: 'the roster has no Team column, but the league is one of teams',
  topic: 'rosterHeadings',
  hint: 'Head the column of teams Team. For a league of singles, set "lineup: 1", and name bowlers in the matches.',
  suggestions: [
    { does: 'chooseColumns', when: 'To keep the heading that it has', columns: { HEADING: 'Team' } },
  ],
};

function segmentsOf({ data: { segments = [], firstWeek = 1 }, at }: Stated<StatedLeague>): Segment[] {
  const hint = `List the segments in order, the first from week ${firstWeek} or before.`;
  return segments.map(({ name, from }, index) => {
    const before = segments[index - 1];
    const isOutOfOrder = before ? from <= before.from : from > firstWeek;
    if (isOutOfOrder) at('segments', index).refuse(`${name} cannot begin in week ${from}`, hint);
    return { name, from, to: (segments[index + 1]?.from ?? Infinity) - 1 };
  });
}

function resolveLeague(stated: Stated<StatedLeague>, roster: Listed): League {
  const { data, at } = stated;
  const firstRules = changedRules(undefined, stated, data.lineup);
  for (const [index, [, meaning]] of (data.columns ?? []).entries()) {
    if (!isMeaning(meaning) && !isRosterHeading(meaning))
      at('columns', index).refuse(`a column cannot mean ${quote(meaning)}`, `Try ${MEANINGS}.`);
  }
  const fileAt = (key: 'roster' | 'results') =>
    data[key] === undefined ? undefined : { path: data[key], ...entryAt(at(key).origin) };
  const league = {
    ...seasonRulesOf(data),
    firstRules,
    file: stated.origin.file,
    name: data.name,
    heading: data.heading ?? [],
    roster: fileAt('roster'),
    resultsFolder: fileAt('results'),
    entry: data.entry ?? 'csv',
    paper: data.paper,
    columns: Object.fromEntries(data.columns ?? []),
    sheet: data.sheet,
    firstWeek: data.firstWeek ?? 1,
    skip: data.skip ?? [],
    segments: segmentsOf(stated),
    ...resolveMembers(roster, stated),
  };
  // Until each team can be told by its name, all that the matches could be blamed for is false.
  const names = new Set(league.teams.map(({ name }) => nameKey(name)));
  const canHaveMatches = names.size > 0 && names.size === league.teams.length;
  return { ...league, weeks: canHaveMatches ? resolveWeeks(stated, league) : [] };
}

interface LeagueFiles {
  readonly league: League;
  /** Of the league file. */
  readonly text: string;
  readonly roster?: Roster;
}

export async function readLeagueFiles(
  file: string,
  files: Files,
  problems: Problems,
  encoding?: string,
): Promise<LeagueFiles | Fault> {
  problems.wording = asLeagueKeys();
  const stated = readStated(file, files, problems, encoding);
  if (isFault(stated)) return stated;
  const { roster: path, teams, substitutes } = stated.data;
  const columns = Object.fromEntries(stated.data.columns ?? []);
  problems.wording = asLeagueKeys(columns);
  if (path === undefined)
    return problems.unlessFailed({ league: resolveLeague(stated, stated), text: stated.text });

  const { origin } = stated.at('roster');
  const message = 'a roster file takes the place of teams and substitutes';
  if (teams ?? substitutes)
    return problems.report(badLeagueFile(origin, message, 'Delete one or the other.', IN_TEXT));
  const source = sourceOf(file, { path, line: origin.line }, files);
  const roster = await readRoster(source, { encoding, columns }, problems);
  if (isFault(roster)) return roster;
  if (roster.singles && !couldBeSingles(stated.data, roster.data))
    return problems.report({ ...NO_TEAM_COLUMN, ...roster.origin });
  return problems.unlessFailed({ league: resolveLeague(stated, roster), text: stated.text, roster });
}

export async function readLeague(file: string, files: Files, problems: Problems, encoding?: string) {
  const read = await readLeagueFiles(file, files, problems, encoding);
  return isFault(read) ? read : read.league;
}
