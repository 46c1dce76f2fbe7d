// The commented league file that a new league starts from.
import { range } from '../../numbers.js';
import { roundRobin } from './round-robin.js';

interface NewLeague {
  readonly teams: number;
  /** Of the first teams; the others are numbered. */
  readonly names: readonly string[];
  readonly weeks: number;
  readonly lineup: number;
  readonly start?: string;
}

const WEEK_IN_MS = 7 * 24 * 60 * 60 * 1000;

const inYaml = (name: string): string =>
  /^[\p{L}\d][\p{L}\d .'&!-]*$/u.test(name) ? name : JSON.stringify(name);

/** All of one length, so that replacing "Team 01" everywhere leaves "Team 10" alone. */
const numbered = (index: number, of: number): string => String(index + 1).padStart(String(of).length, '0');

export function leagueTemplate({ teams, names: given, weeks, lineup, start }: NewLeague): string {
  const names = range(teams).map((index) => inYaml(given[index] ?? `Team ${numbered(index, teams)}`));
  const rosters = names.flatMap((name, team) => [
    `  - name: ${name}`,
    '    bowlers:',
    ...range(lineup).map(
      (place) => `      - Bowler ${numbered(team, teams)}${String.fromCharCode(65 + place)}`,
    ),
  ]);
  const schedule = roundRobin(teams, weeks).flatMap((pairings, week) => [
    '',
    `  # Week ${week + 1}`,
    `  - date: ${start ? new Date(Date.parse(start) + week * WEEK_IN_MS).toISOString().slice(0, 10) : '# YYYY-MM-DD'}`,
    `    results: # week-${String(week + 1).padStart(2, '0')}.csv`,
    '    matches:',
    ...pairings.map(
      (pairing, pair) =>
        `      - { lanes: ${2 * pair + 1}-${2 * pair + 2}, teams: [${pairing.map((team) => names[team]).join(', ')}] }`,
    ),
  ]);
  return `# A tenpin league. Whatever follows a # is a comment. Indent with spaces.
#
#   tenpin league recap league.yaml --week 1 -o recap.pdf   sheets for the lanes
#   tenpin league standings league.yaml -o standings.pdf    the sheet for the wall

name: My League
games: 3 # a night
lineup: ${lineup} # bowlers a team
handicap: { basis: 220, percent: 90 } # delete this line for a scratch league
enteringAverageGames: 3 # an entering average holds for this many games
absentPenalty: 10 # an absent bowler scores their average less this
vacancyScore: 120 # for each place that a short roster leaves
points: { game: 1, series: 1 }

# To rename a team, replace its name everywhere in this file.
# Write a bowler in any of these ways:
#     - Cy                                   no average yet
#     - { name: Ada, average: 160 }          an entering average
#     - { name: Bo, pins: 4310, games: 27 }  carried over
#     - { name: Eve, joined: 5 }             on the roster from week 5
teams:
${rosters.join('\n')}

# Bowlers on no team, written in the same ways.
substitutes:

# When a week is bowled, save its scores beside this file and delete the #
# after "results:". Add these below that line as needed:
#   absent: [Bo]
#   substitutes: { Di: ${names[0]} }
weeks:${schedule.join('\n')}
`;
}
