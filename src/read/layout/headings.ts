// The one table of headings: what a column is for, by the way that it is spelt.
import { plainForm } from '../names.js';
import { type Separator, unquote } from '../text/cells.js';

/** Each role as `check --explain` names it, and its headings in lower case, without spaces or punctuation. */
const HEADINGS = {
  name: ['the name', /^(?:player|bowler|name|(?:player|bowler|full)s?name|players|bowlers|names)$/],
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
  frameNumber: ['left out: which frame it is', /^frame(?:no|nr|num|number)?$/],
  total: ['a total, which is checked', /^(?:tot|total|totalpins|totalscore|scratchtotal|totalscratch)$/],
  series: ['a series, which is checked', /^(?:series|scratchseries|seriesscratch|seriestotal)$/],
  handicap: ['a handicap, which a total may include', /^(?:hdcp|hcp|handicap)$/],
  night: ['which night it is', /^(?:date|(?:week|wk)(?:no|num|number)?)$/],
  team: ['the team', /^team(?:name)?$/],
  lanes: ['the lanes', /^lanes?$/],
  ignored: ['left out, as asked', /^ignore$/],
  figure: [
    'left out: a figure that is no game',
    /avg|average|^ave$|^mean|^book|high|^hg$|^hs$|^low|best|^max|^min|points|^pts|hd?cp|handicap|total|^sum|series|scratch|^games$|^age$|id$|^no$|number|member|^rank|^place|^pos|^year|^fee|dues|paid|prize|strike|spare|split|^open|foul|percent|%|diff|^over|weight|speed|^pinfall|^lane/,
  ],
  unknown: ['left out: an unknown heading', /^/],
} as const;

export type Role = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as Role[];

/** These can mean nothing else. Any other spelling yields to them, and its wrong sum is only a warning. */
const FIRM =
  /^(?:(?:player|bowler)(?: ?name)?|name|pinfalls?|pins|marks|(?:frame ?|game ?)?\d\d?|total|series)$/;

export interface Column {
  /** As written. */
  readonly heading: string;
  readonly role: Role;
  /** Of a frame or a game. */
  readonly number: number;
  /** Which ball of its frame, where the heading says. */
  readonly ball?: number;
  /** A guess is not needed: by the spelling, or because the user has said what the column means. */
  readonly certainty: 'likely' | 'firm' | 'stated';
}

/** A point or a dash between two digits stays, so that 1.2 is not 12. */
export const keyOf = (heading: string): string =>
  plainForm(heading)
    .toLowerCase()
    .replace(/(?<!\d)[ _.:#'()-]+|[ _.:#'()-]+(?![ _.:#'()-]*\d)/g, '');

function columnOf(heading: string): Column {
  const key = keyOf(heading);
  const role = ROLES.find((each) => HEADINGS[each][1].test(key)) ?? 'unknown';
  const [number = 0, ball] = HEADINGS[role][1].exec(key)?.slice(1).filter(Boolean).map(Number) ?? [];
  const firm = FIRM.test(plainForm(heading).toLowerCase().replace(/[_-]/g, ' '));
  return { heading, role, number, ball, certainty: firm ? 'firm' : 'likely' };
}

export const isMeaning = (meaning: string): boolean => columnOf(meaning).role !== 'unknown';

export const MEANINGS =
  'Player, Score, Game 1, Frame 1, Marks, Pinfall, Game, Total, Series, Team, Date or ignore';

/** Any column can be named by its place, which helps where its heading is empty or stands twice. */
export const byPlace = (at: number): string => `column ${at + 1}`;

export const namesColumn = (name: string, heading: string, at: number): boolean =>
  keyOf(name) === keyOf(byPlace(at)) || (heading !== '' && keyOf(name) === keyOf(heading));

/** `meanings` has what the user said of some columns. */
export function columnsOf(
  headings: readonly string[],
  meanings: Readonly<Record<string, string>> = {},
): Column[] {
  const stated = Object.entries(meanings);
  return headings.map((heading, at) => {
    const [, meaning] = stated.findLast(([name]) => namesColumn(name, heading, at)) ?? [];
    return meaning === undefined ? columnOf(heading) : { ...columnOf(meaning), heading, certainty: 'stated' };
  });
}

/** How --column names this column. */
export function columnName(columns: readonly Column[], at: number): string {
  const key = keyOf(columns[at]?.heading ?? '');
  const unique = key !== '' && columns.filter(({ heading }) => keyOf(heading) === key).length === 1;
  return unique ? (columns[at]?.heading ?? '') : byPlace(at);
}

export const meaningOf = ({ role, number, ball }: Column): string =>
  HEADINGS[role][0] + (number ? ` ${number}` : '') + (ball ? `, ball ${ball}` : '');

/** A line's cells as headings: between spaces, "Game 1" is one heading. */
export function headingsOf(cells: readonly string[], separator: Separator): readonly string[] {
  if (separator !== ' ') return cells;
  const heading = /"[^"]*"|(?:game|gm|frame) #?\d+|(?:first|last) name|game no\b\.?|total pins|\S+/gi;
  return (cells.join(' ').match(heading) ?? []).map(unquote);
}
