// What a column is for, by its heading: a subject, and perhaps a qualifier.
import { groupBy } from '../../lists.js';
import type { Setting } from '../../suggestions.js';
import { plainForm } from '../names.js';
import { type Separator, unquote } from '../text/rows.js';

export const HANDICAP_WORD = /handicap|handikap|h[nd]?[dc][ck]?p|hcap|^hd?c(?!\p{L})|h\/c/u;
const PERCENTAGE = /(?:\d+%(?:(?:of|\/)?\d+)?)?/;
const PER_GAME = /(?:(?:\/|per|a|each)(?:game|gm|g))?/;
const HANDICAP_HEADING = new RegExp(
  `^${PERCENTAGE.source}(?:${HANDICAP_WORD.source})s?${PER_GAME.source}${PERCENTAGE.source}$`,
  'u',
);

/** Each role as `check --explain` names it, and its headings in lower case, without spaces or punctuation. */
const SUBJECTS = {
  name: ['the name', /^(?:(?:player|bowler|name)s?|(?:player|bowler|full)s?name)$/],
  firstName: ['the first name', /^(?:first|firstname|givenname|forename)$/],
  lastName: ['the last name', /^(?:last|lastname|surname|familyname)$/],
  pinfall: ['one ball', /^(?:pinfalls?|pins)$/],
  marks: ['a whole game', /^marks$/],
  frame: ['frame', /^(?:frame|frm?|f)(\d\d?)(?:(?:ball|b|throw|t|roll|r)(\d))?$/],
  game: ['game', /^(?:(?:game|gm|g)(?:no)?(\d\d?)(?:score)?|(\d\d?)(?:st|nd|rd|th)(?:game|gm))$/],
  // Ten are frames and more are balls; fewer are games.
  numbered: ['column', /^(\d\d?)(?:st|nd|rd|th)?$/],
  score: ["a game's score", /^(?:score|gamescore|finalscore)$/],
  number: ['which game it is', /^(?:game|gm)(?:no|nr|num|number)?$/],
  gameOfNight: ['which game of its night it is', /^gameofnight$/],
  frameNumber: ['left out: which frame it is', /^frame(?:no|nr|num|number)?$/],
  total: ['a total, which is checked', /^(?:tot|total|totalpins|totalscore)$/],
  series: ['a series, which is checked', /^(?:series|seriestotal)$/],
  handicap: ['the handicap for each game', HANDICAP_HEADING],
  teamHandicap: ["the team's handicap for each game", new RegExp(`^team(?:${HANDICAP_WORD.source})$`, 'u')],
  average: ['the average', /^(?:ent|entering|book)?(?:avg|ave|average)$/],
  season: ['the season', /^season$/],
  week: ['the week', /^(?:week|wk)(?:no|num|number)?$/],
  date: ['the date', /^date$/],
  time: ['the time of day', /^(?:start)?time$/],
  squad: ['the squad', /^(?:squad|shift)(?:no|nr|num|number|name|time)?$/],
  team: ['the team', /^team(?:name)?$/],
  division: ['the division', /^div(?:ision)?$/],
  lanes: ['the lanes', /^lanes?$/],
  match: ['which teams met', /^match(?:no|nr|num|number)?$/],
  lineupPlace: ["the place in the team's lineup", /^lineupplace$/],
  title: ["the sheet's title", /^sheettitle$/],
  ignored: ['left out, as asked', /^ignore$/],
  figure: ['left out: a figure that is no scratch game', /^(?:games|points|pts|high|low)$/],
  unknown: ['left out: an unknown heading', /^/],
} as const;

export type Role = keyof typeof SUBJECTS;
const ROLES = Object.keys(SUBJECTS) as Role[];

/** It is left out, though nobody has asked for that. */
export const isUnread = (role: Role): boolean => role === 'unknown' || role === 'figure';

const SCRATCH = /scratch|scr/;
const OTHER_QUALIFIER = /(?:with|w\/?|\+|incl)?(?:handicap|hdcp|hcp)|high|best|low|average|avg/;

/** What each subject is once it is called scratch. */
const AS_SCRATCH: Partial<Record<Role, Role>> = {
  game: 'game',
  numbered: 'game',
  score: 'score',
  number: 'score',
  pinfall: 'score',
  total: 'total',
  series: 'series',
};

/** The spellings that can mean nothing else. */
const PLAIN =
  /^(?:(?:player|bowler)(?: ?name)?|name|pinfalls?|pins|marks|(?:frame ?|game ?)?\d\d?|total|series)$/;

export const HANDICAP_SPANS = ['game', 'series'] as const;
export type HandicapSpan = (typeof HANDICAP_SPANS)[number];

const STATED_SPAN = /for(?:each(?<game>game)|the(?<series>series))$/;

interface Meaning {
  readonly role: Role;
  /** What a handicap is for, where its heading leaves no doubt. */
  readonly span?: HandicapSpan;
  /** Of a frame or a game. */
  readonly number: number;
  /** Which ball of its frame, where the heading says. */
  readonly ball?: number;
  readonly scratch?: boolean;
}

export interface FileColumn extends Meaning {
  /** As written. */
  readonly heading: string;
  /** How an option names it: by its heading, or else by its place. */
  readonly name: string;
  /** Its heading has a spelling that can mean nothing else. */
  readonly plain: boolean;
  /** The user has said what it means. */
  readonly stated: boolean;
}

const PUNCTUATION = /(?<betweenDigits>(?<=\d)[ _.:#'()-]+(?=\d))|[ _.:#'()-]+/g;

/** A point or a dash between two digits stays, so that 1.2 is not 12. */
export const keyOf = (heading: string): string =>
  plainForm(heading).toLowerCase().replace(PUNCTUATION, '$<betweenDigits>');

function subjectOf(key: string): Meaning {
  const role = ROLES.find((each) => SUBJECTS[each][1].test(key)) ?? 'unknown';
  const [number = 0, ball] = SUBJECTS[role][1].exec(key)?.slice(1).filter(Boolean).map(Number) ?? [];
  return { role, number, ball };
}

function meaningOf(heading: string): Meaning {
  const key = keyOf(heading);
  const alone = subjectOf(key);
  if (alone.role !== 'unknown' || key === '') return alone;
  const { game, series } = STATED_SPAN.exec(key)?.groups ?? {};
  const spanned = subjectOf(key.replace(STATED_SPAN, ''));
  if ((game ?? series) && (spanned.role === 'handicap' || spanned.role === 'teamHandicap'))
    return { ...spanned, span: game ? 'game' : 'series' };
  // "Scratch" alone is a score.
  const scratch = subjectOf(key.replace(SCRATCH, '') || 'score');
  const role = AS_SCRATCH[scratch.role];
  if (role) return { ...scratch, role, scratch: true };
  const qualified = subjectOf(key.replace(SCRATCH, '').replace(OTHER_QUALIFIER, '') || 'score');
  return AS_SCRATCH[qualified.role] ? { role: 'figure', number: 0 } : alone;
}

export const isMeaning = (meaning: string): boolean => meaningOf(meaning).role !== 'unknown';

export const MEANINGS =
  'Player, Score, Game 1, Frame 1, Marks, Pinfall, Game, Total, Series, Hdcp, Team, Division, Squad, Date or ignore';

/** Any column can be named by its place, which helps where its heading is empty or stands twice. */
export const byPlace = (at: number): string => `column ${at + 1}`;

export const isByPlace = (name: string): boolean => /^column\d+$/.test(keyOf(name));

const MOST_COLUMNS_BY_PLACE = 200;

/** How many columns a table must have for each of these names that is a place. */
export function widthNamedBy(meanings: Record<string, string> = {}): number {
  const places = Object.keys(meanings)
    .filter(isByPlace)
    .map((name) => Number(/\d+/.exec(keyOf(name))));
  return Math.max(0, ...places.filter((place) => place <= MOST_COLUMNS_BY_PLACE));
}

export const namesColumn = (name: string, heading: string, at: number): boolean =>
  keyOf(name) === keyOf(byPlace(at)) || (heading !== '' && keyOf(name) === keyOf(heading));

/** A heading that a command line and a league file can both carry. */
const NAMEABLE = /^[^-\p{Cc}]\P{Cc}{0,99}$/u;

/** `meanings` has what the user said of some columns. */
export function columnsOf(headings: readonly string[], meanings: Record<string, string> = {}): FileColumn[] {
  const alike = groupBy(headings, keyOf);
  return headings.map((heading, at) => {
    const [, stated] = Object.entries(meanings).findLast(([name]) => namesColumn(name, heading, at)) ?? [];
    const isUnique = keyOf(heading) !== '' && alike.get(keyOf(heading))?.length === 1;
    return {
      ...meaningOf(stated ?? heading),
      heading,
      name: isUnique && NAMEABLE.test(heading) ? heading : byPlace(at),
      plain: PLAIN.test(plainForm(heading).toLowerCase().replace(/[_-]/g, ' ')),
      stated: stated !== undefined,
    };
  });
}

/** Any other heading could mean something else. */
export const isCertain = ({ plain, stated }: FileColumn): boolean => plain || stated;

/** The suggestion of giving this column another meaning. */
export const readAs = ({ name }: FileColumn, meaning: string, when: string): Setting => ({
  does: 'readColumns',
  when,
  columns: { [name]: meaning },
});

export const describeColumn = ({ role, number, ball, span }: Meaning): string =>
  SUBJECTS[role][0].replace('each game', span === 'series' ? 'the series' : '$&') +
  (number ? ` ${number}` : '') +
  (ball ? `, ball ${ball}` : '');

export const LINEUP_PLACE = 'Lineup place';

/** The heading that has each role and nothing else. A role that is not here is not read. */
const PLAIN_HEADINGS: Partial<Record<Role, string>> = {
  name: 'Player',
  firstName: 'First name',
  lastName: 'Last name',
  pinfall: 'Pinfall',
  marks: 'Marks',
  frame: 'Frame',
  game: 'Game',
  score: 'Score',
  number: 'Game number',
  gameOfNight: 'Game of night',
  total: 'Total',
  series: 'Series',
  handicap: 'Handicap',
  teamHandicap: 'Team handicap',
  average: 'Average',
  season: 'Season',
  week: 'Week',
  date: 'Date',
  time: 'Time',
  squad: 'Squad',
  team: 'Team',
  division: 'Division',
  lanes: 'Lanes',
  match: 'Match',
  lineupPlace: LINEUP_PLACE,
  title: 'Sheet title',
  ignored: 'ignore',
};

const SPANS_IN_WORDS = { game: 'for each game', series: 'for the series' };

/** A heading that would give a column this meaning; empty if it is not read. */
export function meaningInWords({ role, number, ball, span }: Meaning): string {
  const heading = PLAIN_HEADINGS[role];
  return heading
    ? [heading, number, ball && `ball ${ball}`, span && SPANS_IN_WORDS[span]].filter(Boolean).join(' ')
    : '';
}

/** A line's cells as headings: between spaces, "Game 1" is one heading. */
export function headingsOf(cells: readonly string[], separator: Separator): readonly string[] {
  if (separator !== ' ') return cells;
  const heading = /"[^"]*"|(?:game|gm|frame) #?\d+|(?:first|last) name|game no\b\.?|total pins|\S+/gi;
  return (cells.join(' ').match(heading) ?? []).map(unquote);
}
