// What the league's sheets say alike.
import { type Fault, isFault } from '../../errors.js';
import { type Bowler, type League, type Match, type Week, weekNumbered } from '../../league/model.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import type { Outcome } from '../../match/index.js';
import { count, listOf, namesIn } from '../../text.js';
import { type Cell, type Note, type Report, strongNotes, textOf } from '../document.js';

/** What the user asks of a sheet. */
export interface Request {
  readonly week?: number;
  /** A bowler's name. */
  readonly name?: string;
}

/** A fault says that the league has no such week or bowler. */
export type Sheet = (history: History, request: Request) => Report | Fault;

export const noSuch = (message: string): Fault => ({ code: 'bad-league-file', message });

export function weekAsked({ league }: History, number: number): Week | Fault {
  const from = league.firstWeek > 1 ? `, from week ${league.firstWeek}` : '';
  return (
    weekNumbered(league, number) ??
    noSuch(`there is no week ${number}: ${league.file} has ${count(league.weeks.length, 'week')}${from}`)
  );
}

/** After the week asked for, which must count, or else after the last that does. */
export function seasonAsked(history: History, { week }: Request): Season | Fault {
  const season = seasonAfter(history, week);
  if (week === undefined || season.week?.number === week) return season;
  const asked = weekAsked(history, week);
  return isFault(asked) ? asked : noSuch(`week ${week} has no results yet; add them, or leave --week out`);
}

export const masthead = (
  { name, heading }: League,
  subtitle: string,
): Pick<Report, 'title' | 'subtitle' | 'heading'> => ({ title: name, heading, subtitle });

export const dataHead = ({ name }: League, week: number, date?: string) => ({
  version: 1,
  league: name,
  week,
  date: date ?? null,
});

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export function pointsCell(value: number): Cell {
  const fraction = FRACTIONS[value % 1];
  return fraction ? { text: `${Math.floor(value) || ''}${fraction}`, value } : value;
}

export function outcomeInWords({ won, lost, unearned }: Outcome): string {
  const shown = Object.entries({ won, lost, unearned }).filter(
    ([name, value]) => value > 0 || name === 'won' || (name === 'lost' && unearned === 0),
  );
  return shown.map(([name, value]) => `${name} ${textOf(pointsCell(value))}`).join(', ');
}

export const teamWord = ({ singles }: League): string => (singles ? 'Bowler' : 'Team');

export const weekName = ({ number, date }: Week): string =>
  date ? `Week ${number}, ${date}` : `Week ${number}`;

export const pairingOf = ({ teams }: Match): string =>
  namesIn(teams).join(' v ') + (teams.length === 1 ? ' (bye)' : '');

export const lanesHeading = (match: Match): string =>
  (match.lanes ? `Lanes ${match.lanes}: ` : '') + pairingOf(match);

export const postponedMark = ({ isPostponed }: Season, match: Match): string =>
  isPostponed(match) ? ' (postponed)' : '';

/** For the standings and the signed averages. Wherever a match is listed, its own row is marked. */
export function outstandingNotes({ outstanding }: Season): Note[] {
  const matches = outstanding.map((match) => `${pairingOf(match)} (week ${match.week})`);
  return strongNotes(matches.length > 0 && `Postponed, and still outstanding: ${matches.join('; ')}.`);
}

const MOST_NAMES_IN_A_TIE = 3;

export const namesOf = (holders: readonly Pick<Bowler, 'name'>[]): string =>
  listOf(namesIn(holders), MOST_NAMES_IN_A_TIE);
