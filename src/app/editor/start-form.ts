// What the form of a new league starts from, and what it offers.
import { daysAfter, DAYS_IN_A_WEEK } from '../../league/file/dates.js';
import { usualSettings } from '../../league/init/template.js';
import { range } from '../../lists.js';
import type { Fix } from '../../suggestions.js';
import { type Answers, answersOf } from './rule-answers.js';
import type { LeagueWork, StartWork } from './work.js';

export const USUAL_WEEKS = 28;
const USUAL_LINEUP = 4;
const USUAL = usualSettings(USUAL_LINEUP, USUAL_WEEKS);

/** The answers that hold until there are bowlers. */
export const USUAL_ANSWERS = {
  ...answersOf(USUAL, USUAL),
  weeks: String(USUAL_WEEKS),
  firstLane: '1',
  segments: '1',
};

export const NO_LEAGUE_YET: StartWork = { files: new Map(), settings: { kind: 'start', answers: {} } };

export const afterSeason = (
  { files, settings: { file, encoding } }: LeagueWork,
  answers: Answers = {},
): StartWork => ({
  files,
  settings: { kind: 'start', answers, file, encoding },
});

/** What a fix says of the roster's headings. No other fix can be made before there is a league. */
export const headingsSetBy = ({ edits }: Fix): Record<string, string> =>
  Object.fromEntries(
    edits.flatMap((edit) =>
      edit.set === 'key' && edit.keyPath[0] === 'columns' && typeof edit.value === 'string'
        ? [[String(edit.keyPath[1]), edit.value]]
        : [],
    ),
  );

export const nightsFrom = (start: string, nights: number): string[] =>
  range(nights).map((night) => daysAfter(start, night * DAYS_IN_A_WEEK));
