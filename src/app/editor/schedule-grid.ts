// A schedule as a centre hands it out: a line for each week, with the teams' numbers in the order of the lanes.
import { UsageError } from '../../errors.js';
import type { NewMatch } from '../../league/edit/calendar.js';
import type { Team } from '../../league/model.js';
import { lanesOf } from '../../read/lanes.js';
import { quote } from '../../text.js';

const WEEK_NUMBER = /^(?:(?:week|wk)\s*)?\d+[.:)]?\s+(?=\d+\s*[-–v]|pos)/i;
const PAIR = /(\d+|bye)\s*(?:[-–]|vs?\.?)\s*(\d+|bye)/gi;
const POSITION_ROUND = /^pos(?:ition)?(?: round)?$/i;

type Teams = readonly Pick<Team, 'name' | 'number'>[];

/** None for a position round. An odd league's one number that no team has is the bye. */
function matchesIn(line: string, teams: Teams, firstLane: number): NewMatch[] {
  const text = line.trim().replace(WEEK_NUMBER, '');
  if (POSITION_ROUND.test(text)) return [];
  if (/[^\s,;|]/.test(text.replace(PAIR, '')))
    throw new UsageError(
      `cannot read ${quote(line)} as a week. Give only pairs of team numbers, such as 1-2 3-4, or "position"`,
    );
  const pairs = Array.from(text.matchAll(PAIR), (pair) => pair.slice(1));
  const nameOf = (number: string) => teams.find((team) => team.number === Number(number))?.name;
  const unknown = pairs.flat().filter((number) => !nameOf(number) && !/bye/i.test(number));
  if (unknown.length > teams.length % 2)
    throw new UsageError(`no team has the number ${unknown.at(-1)}, in ${quote(line)}`);
  return pairs.map((pair, at) => ({
    lanes: lanesOf(at, firstLane),
    teams: pair.flatMap((number) => nameOf(number) ?? []),
  }));
}

export const weeksInGrid = (grid: string, teams: Teams, firstLane: number): NewMatch[][] =>
  grid
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => matchesIn(line, teams, firstLane));
