// What the league's sheets say alike.
import type { League, Match, Week } from '../../league/model.js';
import { stakeOf } from '../../league/stakes.js';
import type { Season } from '../../league/season.js';
import type { Outcome } from '../../match/index.js';
import { namesIn, pointsText } from '../../text.js';
import { type Cell, type Note, strongNotes } from '../document.js';

export const masthead = ({ name, heading }: League, subtitle: string) => ({ title: name, heading, subtitle });

export const dataHead = ({ name }: League, week: number, date?: string) => ({
  version: 1,
  league: name,
  week,
  date: date ?? null,
});

export const pointsCell = (value: number): Cell =>
  Number.isInteger(value) ? value : { text: pointsText(value), value };

export function outcomeInWords({ won, lost, unearned }: Outcome): string {
  const shown = Object.entries({ won, lost, unearned }).filter(
    ([name, value]) => value > 0 || name === 'won' || (name === 'lost' && unearned === 0),
  );
  return shown.map(([name, value]) => `${name} ${pointsText(value)}`).join(', ');
}

export const teamWord = ({ singles }: League): string => (singles ? 'Bowler' : 'Team');

export const weekName = ({ number, date }: Week): string =>
  date ? `Week ${number}, ${date}` : `Week ${number}`;

/** Nothing for a week whose points count. */
export const kindOfWeek = ({ rollOff, playoff }: Week): string | undefined =>
  rollOff ? 'Roll-off' : playoff;

export const pairingOf = ({ teams }: Match): string =>
  namesIn(teams).join(' v ') + (teams.length === 1 ? ' (bye)' : '');

export const lanesHeading = (match: Match): string =>
  (stakeOf(match) ? `${stakeOf(match)}. ` : '') +
  (match.lanes ? `Lanes ${match.lanes}: ` : '') +
  pairingOf(match);

export const postponedMark = ({ isPostponed }: Season, match: Match): string =>
  isPostponed(match) ? ' (postponed)' : '';

/** For the standings and the signed averages. Wherever a match is listed, its own row is marked. */
export function outstandingNotes({ outstanding }: Season): Note[] {
  const matches = outstanding.map((match) => `${pairingOf(match)} (week ${match.week})`);
  return strongNotes(matches.length > 0 && `Postponed, and still outstanding: ${matches.join('; ')}.`);
}
