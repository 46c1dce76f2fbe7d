// The suggestions that the desk can carry out, each as a button that says what it will do.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../lists.js';
import { isByPlace } from '../../read/table/headings.js';
import { type Edit, type Fix, settingLine, type Settings, type Suggestion } from '../../suggestions.js';
import { allOf, capitalised, quote } from '../../text.js';

/** What lies on the desk. A roster is that of a league that is not yet started. */
export type Job = 'table' | 'league' | 'roster';

const MOST_BUTTONS = 6;
const MOST_COLUMNS_NAMED = 2;

function columnsInWords(columns: Readonly<Record<string, string>>): string {
  const readings = Object.entries(columns).map(([name, meaning]) => {
    const column = isByPlace(name) ? name : `the column ${quote(name)}`;
    return meaning === 'ignore' ? `leave out ${column}` : `read ${column} as ${meaning}`;
  });
  const meanings = Object.values(columns);
  return readings.length > MOST_COLUMNS_NAMED
    ? `read the columns as ${meanings[0]} to ${meanings.at(-1)}`
    : allOf(readings);
}

const button = (words: string, edits: readonly Edit[]): Fix[] =>
  edits.length > 0 ? [{ does: 'edit', label: capitalised(words), edits }] : [];

/** What a league file can say of these options. A place would mean another column in another week's file. */
function asKeys({ columns = {}, sheet, scoring }: Settings): Edit[] {
  if (Object.keys(columns).some(isByPlace)) return [];
  const ofColumns = Object.entries(columns).map(([name, value]) => ({ keyPath: ['columns', name], value }));
  const others = Object.entries({ sheet, scoring }).flatMap(([key, value]) =>
    value ? { keyPath: [key], value } : [],
  );
  return [...ofColumns, ...others].map((edit) => ({ set: 'key', ...edit }));
}

/** None where only a person knows what to choose. */
function buttonFor(suggestion: Suggestion, { file = '', line = 1 }: Fault, job: Job): Fix[] {
  const asOptions = (options: Settings): Edit[] => [{ set: 'options', options, file }];
  const ofReading = job === 'table' ? asOptions : asKeys;
  switch (suggestion.does) {
    case 'edit':
      return [suggestion];
    case 'addHeadings': {
      const above = suggestion.headings;
      return [settingLine(`Put the headings ${above.join(', ')} above them`, { file, line }, { above })];
    }
    case 'readColumns':
      return button(columnsInWords(suggestion.columns), ofReading({ columns: suggestion.columns }));
    case 'readSheet':
      return button(`read the worksheet ${quote(suggestion.sheet)}`, ofReading({ sheet: suggestion.sheet }));
    case 'scoreAs':
      return button(`score it as ${suggestion.scoring}`, ofReading({ scoring: suggestion.scoring }));
    case 'allowUnfinished':
      return button('show unfinished games', ofReading({ partial: true }));
    case 'dropFractions':
      return button('drop the fractions', ofReading({ dropFractions: true }));
    case 'squadPerFile':
      return button('read each file as a squad', ofReading({ squadPerFile: true }));
    case 'confirm':
      return button('it is right', ofReading({ confirmed: suggestion.facts }));
    case 'decode':
      return button('read it as Western European', asOptions({ encoding: suggestion.encoding }));
    case 'takeBack': {
      const { weeks } = suggestion;
      const words = `take ${weeks.length > 1 ? 'weeks' : 'week'} ${allOf(weeks.map(String))} off the site`;
      return button(words, asOptions({ takeBack: weeks }));
    }
    case 'startAfresh':
      return button('start the site afresh', asOptions({ afresh: true }));
    case 'chooseColumns':
    case 'namePlayer':
      return [];
  }
}

/** `faults` are those of one message. Buttons that say the same are one, which mends them all. */
export function buttonsFor(faults: readonly Fault[], job: Job): Fix[] {
  const all = faults.flatMap(
    (fault) => fault.suggestions?.flatMap((each) => buttonFor(each, fault, job)) ?? [],
  );
  return Array.from(
    groupBy(all, ({ label }) => label),
    ([label, alike]): Fix => {
      const distinct = new Map(alike.map(({ edits }) => [JSON.stringify(edits), edits]));
      const words =
        distinct.size > 1 ? `${label} (${distinct.size === 2 ? 'both' : `all ${distinct.size}`})` : label;
      return { does: 'edit', label: words, edits: [...distinct.values()].flat() };
    },
  ).slice(0, MOST_BUTTONS);
}
