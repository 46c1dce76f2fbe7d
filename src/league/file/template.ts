// The commented league file that a new league starts from.
import { range } from '../../numbers.js';
import { lanesOf } from '../../read/lanes.js';
import { roundRobin } from './round-robin.js';

export interface NewLeague {
  readonly teams: number;
  /** Of the first teams; the others are numbered. */
  readonly names: readonly string[];
  /** The path of the file that lists the teams, if one does. */
  readonly roster?: string;
  /** The line that says what some headings mean. */
  readonly columnsLine?: string;
  readonly lineup: number;
  /** One for each week. */
  readonly dates: readonly (string | undefined)[];
  readonly firstLane: number;
  readonly halves: boolean;
  readonly positionWeeks: readonly number[];
}

export const RESULTS_FOLDER = 'weeks';

export const inYaml = (name: string): string =>
  /^[\p{L}\d][\p{L}\d ./'&!_-]*$/u.test(name) ? name : JSON.stringify(name);

export const matchLine = (lanes: string, teams: readonly string[]): string =>
  `- { lanes: ${lanes}, teams: [${teams.map(inYaml).join(', ')}] }`;

/** All of one length, so that replacing "Bowler 01A" leaves "Bowler 101A" alone. */
const numbered = (index: number, of: number): string => String(index + 1).padStart(String(of).length, '0');

function rosters(names: readonly string[], lineup: number): string {
  const teams = names.flatMap((name, team) => [
    `  - name: ${inYaml(name)}`,
    '    bowlers:',
    ...range(lineup).map(
      (place) => `      - Bowler ${numbered(team, names.length)}${String.fromCharCode(65 + place)}`,
    ),
  ]);
  return `# A team's number is its place here. Write a bowler in either way:
#     - Cy                           no average yet
#     - { name: Ada, average: 160 }  an entering average
teams:
${teams.join('\n')}

# Bowlers on no team, written in the same ways.
substitutes:`;
}

function schedule({ dates, positionWeeks, firstLane, roster }: NewLeague, names: readonly string[]): string {
  // Numbers let a team be renamed in one place. But a spreadsheet gets sorted, and a name may be a number.
  const byName = roster !== undefined || names.some((name) => /^\d+$/.test(name));
  const labelOf = (team: number) => (byName ? (names[team] ?? '') : String(team + 1));
  const rounds = roundRobin(names.length, dates.length);
  const weeks = dates.flatMap((date, week) => [
    `  # Week ${week + 1}`,
    `  - date: ${date ?? '# YYYY-MM-DD'}`,
    ...(positionWeeks.includes(week + 1)
      ? ['    position: true']
      : [
          '    matches:',
          ...(rounds.shift() ?? []).map(
            (pairing, pair) => `      ${matchLine(lanesOf(pair, firstLane), pairing.map(labelOf))}`,
          ),
        ]),
  ]);
  return weeks.join('\n');
}

export function leagueTemplate(league: NewLeague): string {
  const { teams, lineup, roster, halves, dates } = league;
  const names = range(teams).map((index) => league.names[index] ?? `Team ${numbered(index, teams)}`);
  const segments = `segments: [{ name: First half, from: 1 }, { name: Second half, from: ${Math.ceil(dates.length / 2) + 1} }]\n`;
  return `# A tenpin league. Whatever follows a # is a comment. Indent with spaces.
# Each week, fill in its file in the folder "${RESULTS_FOLDER}", and run:
#   tenpin league publish league.yaml -o site

name: My League
heading: [] # lines under the title, as in [Elm Bowl, Thursdays at 6:30]
games: 3 # a night
lineup: ${lineup} # bowlers a team
legalLineup: ${Math.ceil(lineup / 2)} # with fewer present, a team forfeits the game
handicap: { basis: 220, percent: 90 } # delete this line for a scratch league
enteringAverageGames: 3 # an entering average holds for this many games
absentPenalty: 10 # an absent bowler scores their average less this
vacancyScore: 120 # for each place that a short roster leaves
points: { game: 1, series: 1 }
awards: { minGames: ${2 * dates.length} } # two thirds of the season
${halves ? segments : ''}results: ${RESULTS_FOLDER} # holds week-01.csv and so on

${roster === undefined ? rosters(names, lineup) : `roster: ${inYaml(roster)}`}${league.columnsLine ? `\n${league.columnsLine}` : ''}

# For a match that is put off, add "postponed: true" inside its braces.
weeks:
${schedule(league, names)}
`;
}
