// The commented league file that a new league starts from.
import { range } from '../../lists.js';
import { lanesOf } from '../../read/lanes.js';
import type { League } from '../model.js';
import { USUAL_BASIS, USUAL_SHARE } from '../rules/handicap.js';
import { ALL_RULES, type AllRules, heldAfter } from '../rules/index.js';
import { inYaml, listInYaml, mapInYaml, matchLine } from '../yaml-text.js';
import { roundRobin } from './round-robin.js';

export interface NewBowler {
  readonly name: string;
  readonly surname?: string;
  readonly average?: number;
  readonly id?: string;
  readonly group?: string;
}

interface NewTeam {
  readonly name: string;
  /** Where it is not to be the team's place in the list. */
  readonly number?: number;
  readonly division?: string;
  readonly bowlers: readonly NewBowler[];
}

/** What one season hands on to the next. */
export type LeagueSettings = AllRules &
  Pick<League, 'name' | 'heading' | 'entry' | 'paper' | 'columns' | 'sheet'>;

export interface NewLeague extends LeagueSettings {
  readonly teams: readonly NewTeam[];
  readonly substitutes: readonly NewBowler[];
  /** The path of the file that lists those, if one does. */
  readonly roster?: string;
  /** Of the whole season. */
  readonly weeks: number;
  /** The weeks before it were scored elsewhere, and are not listed. */
  readonly firstWeek: number;
  /** The date of that week. */
  readonly start?: string;
  readonly skip: readonly string[];
  readonly firstLane: number;
  readonly segments: readonly { readonly name: string; readonly from: number }[];
  readonly positionWeeks: readonly number[];
}

export const LEAGUE_FILE = 'league.yaml';
export const RESULTS_FOLDER = 'weeks';

/** The league file is then UTF-8, whatever `--encoding` says of the tables. */
const BYTE_ORDER_MARK = '\ufeff';

const USUAL = heldAfter(ALL_RULES, {});

/** A new league is offered more than a silent file has: a handicap, a legal lineup and a minimum for awards. */
export const usualSettings = (lineup: number, weeks: number): LeagueSettings => ({
  ...USUAL,
  name: 'My League',
  heading: [],
  lineup,
  legalLineup: Math.ceil(lineup / 2),
  handicap: { by: 'bowler', basis: USUAL_BASIS, share: [...USUAL_SHARE] },
  awards: { ...USUAL.awards, minGames: (2 * USUAL.games * weeks) / 3 },
  entry: 'csv',
  columns: {},
});

/** Stand-ins to replace. The numbers are of one length, so that replacing "Bowler 01A" leaves "Bowler 101A" alone. */
export const blankTeams = (names: readonly string[], teams: number, lineup: number): NewTeam[] =>
  range(teams).map((index) => {
    const number = String(index + 1).padStart(String(teams).length, '0');
    const bowlers = range(lineup).map((place) => ({ name: `Bowler ${number}${'ABCDEFGHIJ'[place]}` }));
    return { name: names[index] ?? `Team ${number}`, bowlers };
  });

type Line = [key: string, value: string | number | false | undefined, comment?: string];

function settingLines(league: NewLeague): string {
  const { columns, segments, firstWeek } = league;
  const lines: Line[] = [
    ['name', inYaml(league.name)],
    ['heading', listInYaml(league.heading), 'lines under the title, as in [Elm Bowl, Thursdays at 6:30]'],
    ['firstWeek', firstWeek > 1 && firstWeek],
    ['start', league.start ?? '', `the date of week ${firstWeek}, as in 2026-09-10`],
    ['skip', listInYaml(league.skip), 'dates with no bowling'],
    ...ALL_RULES.map((rule): Line => [rule.key, rule.inFile(league[rule.key]), rule.comment]),
    [
      'segments',
      segments.length > 0 && `[${segments.map(({ name, from }) => mapInYaml({ name, from })).join(', ')}]`,
    ],
    ['results', RESULTS_FOLDER, 'holds week-01.csv and so on'],
    ['entry', league.entry, "or xlsx: the kind of file that is written for next week's scores"],
    ['paper', league.paper],
    ['columns', Object.keys(columns).length > 0 && mapInYaml(columns)],
    ['sheet', league.sheet && inYaml(league.sheet)],
  ];
  return lines
    .flatMap(([key, value, comment]) =>
      value === undefined || value === false
        ? []
        : [`${key}:`, value, comment && `# ${comment}`].filter((part) => part === 0 || part).join(' '),
    )
    .join('\n');
}

const bowlerInYaml = ({ name, surname, average, id, group }: NewBowler): string =>
  (surname ?? average ?? id ?? group) === undefined
    ? inYaml(name)
    : mapInYaml({ name, surname, average, id, group });

/** A spreadsheet gets sorted, so the places in a roster cannot be the numbers. */
const needsNumbers = ({ teams, roster }: NewLeague): boolean =>
  roster !== undefined || teams.some(({ number }, index) => (number ?? index + 1) !== index + 1);

const numberLines = ({ teams }: NewLeague): string[] => [
  "# Each team's number, wherever it stands among the others.",
  'numbers:',
  ...teams.map(({ name, number }, index) => `  ${inYaml(name)}: ${number ?? index + 1}`),
];

function memberLines(league: NewLeague): string {
  const { teams, substitutes, roster } = league;
  if (roster !== undefined) return [`roster: ${inYaml(roster)}`, '', ...numberLines(league)].join('\n');
  return [
    ...(needsNumbers(league) ? [...numberLines(league), ''] : []),
    `# ${needsNumbers(league) ? '' : "A team's number is its place here. "}Write a bowler in either way:`,
    '#     - Cy                           no average yet',
    '#     - { name: Ada, average: 160 }  an entering average',
    'teams:',
    ...teams.flatMap(({ name, division, bowlers }) => [
      `  - name: ${inYaml(name)}`,
      ...(division ? [`    division: ${inYaml(division)}`] : []),
      '    bowlers:',
      ...bowlers.map((bowler) => `      - ${bowlerInYaml(bowler)}`),
    ]),
    '',
    '# Bowlers on no team, written in the same ways.',
    'substitutes:',
    ...substitutes.map((bowler) => `  - ${bowlerInYaml(bowler)}`),
  ].join('\n');
}

function weekLines(league: NewLeague): string {
  const { teams, weeks, positionWeeks, firstLane, firstWeek } = league;
  // Places let a team be renamed in one line. But a name may be a number.
  const byName = needsNumbers(league) || teams.some(({ name }) => /^\d+$/.test(name));
  const labelOf = (team: number) => (byName ? (teams[team]?.name ?? '') : String(team + 1));
  const rounds = roundRobin(teams.length, weeks);
  const matchLines = () =>
    (rounds.shift() ?? []).map(
      (pairing, pair) => `      ${matchLine(lanesOf(pair, firstLane), pairing.map(labelOf))}`,
    );
  return range(weeks)
    .map((week) => [
      `  # Week ${week + 1}`,
      ...(positionWeeks.includes(week + 1) ? ['  - position: true'] : ['  - matches:', ...matchLines()]),
    ])
    .slice(firstWeek - 1)
    .flat()
    .join('\n');
}

export const leagueTemplate = (league: NewLeague): string =>
  `${BYTE_ORDER_MARK}# A tenpin league. Whatever follows a # is a comment. Indent with spaces.
# Each week, fill in its file in the folder "${RESULTS_FOLDER}", and run:
#   tenpin league publish league.yaml -o site

${settingLines(league)}

${memberLines(league)}

# For a match that is put off, add "postponed: true" inside its braces.
weeks:
${weekLines(league)}
`;
