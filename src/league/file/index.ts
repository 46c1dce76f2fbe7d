// The league file and its roster to a League: defaults filled in, names tied to teams and bowlers, and all checked.
import { type Fault, isFault } from '../../errors.js';
import { USUAL_RULES } from '../../match/rules.js';
import type { Problems } from '../../problems.js';
import { MEBIBYTE, tooLarge } from '../../read/limits.js';
import { nameKey } from '../../read/names.js';
import { isMeaning, MEANINGS } from '../../read/table/headings.js';
import { decode } from '../../read/text/source.js';
import { quote } from '../../text.js';
import { asLeagueKeys, badLeagueFile, type Context, contextOf } from '../faults.js';
import { type Files, sourceOf } from '../files.js';
import type { League, Segment } from '../model.js';
import { placeOfBye, resolveMembers } from './members.js';
import { isRosterHeading } from './roster-rows.js';
import { readRoster } from './roster.js';
import { changedRules, seasonRulesOf } from './rules.js';
import { leagueSchema, type StatedLeague, type StatedRoster } from './schema.js';
import { type Stated, validate } from './values.js';
import { resolveWeeks } from './weeks.js';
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

function segmentsOf({ data, originOf }: Stated<StatedLeague>, context: Context): Segment[] {
  const { segments = [], firstWeek = 1 } = data;
  return segments.map(({ name, from }, index) => {
    const before = segments[index - 1];
    if (before ? from <= before.from : from > firstWeek) {
      const hint = `List the segments in order, the first from week ${firstWeek} or before.`;
      context.refuse(originOf(['segments', index]), `${name} cannot begin in week ${from}`, hint);
    }
    return { name, from, to: (segments[index + 1]?.from ?? Infinity) - 1 };
  });
}

export function resolveLeague(
  stated: Stated<StatedLeague>,
  roster: Stated<StatedRoster>,
  problems: Problems,
): League | Fault {
  const context = contextOf(problems);
  const { data, originOf } = stated;
  const rules = {
    ...seasonRulesOf(data),
    firstRules: changedRules(USUAL_RULES, stated, data.lineup, context),
  };
  for (const [index, [, meaning]] of (data.columns ?? []).entries()) {
    if (!isMeaning(meaning) && !isRosterHeading(meaning))
      context.refuse(
        originOf(['columns', index]),
        `a column cannot mean ${quote(meaning)}`,
        `Try ${MEANINGS}.`,
      );
  }
  const fileAt = (key: 'roster' | 'results') =>
    data[key] === undefined ? undefined : { path: data[key], line: originOf([key]).line };
  const segments = segmentsOf(stated, context);
  const members = resolveMembers(
    roster,
    { hasHandicap: rules.firstRules.handicap !== undefined, placeOfBye: placeOfBye(roster, data) },
    context,
  );
  return problems.unlessFailed({
    ...rules,
    ...members,
    file: originOf([]).file,
    name: data.name,
    heading: data.heading ?? [],
    roster: fileAt('roster'),
    resultsFolder: fileAt('results'),
    entry: data.entry ?? 'csv',
    columns: Object.fromEntries(data.columns ?? []),
    sheet: data.sheet,
    firstWeek: data.firstWeek ?? 1,
    segments,
    weeks: members.teams.length > 0 ? resolveWeeks(stated, { ...rules, segments }, members, context) : [],
  });
}
