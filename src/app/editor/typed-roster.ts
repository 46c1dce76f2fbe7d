// Teams and bowlers as a person types them: "Owls: Flo 135, Gus".
import { UsageError } from '../../errors.js';
import { quote } from '../../text.js';

const TYPED_TEAM = /^([^:\t]+):([^\t]*)$/;
/** After the average may come the pins and the games of a season that is under way. */
const NAME_AND_FIGURES = /^(.*?)(?:(?:^|\s+)\(?(\d{1,3})(?:\.\d+)?\)?(?:\s+(\d+)\s+(\d+))?)?$/;
/** "Bowler 2" may be a name. */
const ENDS_IN_A_FIGURE = /\d{3}\)?$/;
const THOUSANDS_COMMA = /(?<=\s\d\d?),(?=\d{3}\s)/g;
/** The fraction of 150,5. */
const AFTER_A_DECIMAL_COMMA = /(?<=\d),\d\d?(?!\d)/g;
const SUBSTITUTES = /^sub(?:stitute)?s?$/i;

type TypedBowler = {
  readonly name: string;
  /** Without its fraction, as a league counts it. */
  readonly average?: number;
  readonly pins?: number;
  readonly games?: number;
};

function bowlerIn(text: string): TypedBowler {
  const [, name = '', ...figures] = NAME_AND_FIGURES.exec(text.trim()) ?? [];
  const [average, pins, games] = figures.map((figure) => (figure ? Number(figure) : undefined));
  return { name: name.replace(/\s*,$/, ''), average, pins, games };
}

/** What stands between the commas. An average that stands alone, as in "Ann, 150", is of the name before it. */
function piecesIn(line: string): TypedBowler[] {
  const pieces = line
    .replace(AFTER_A_DECIMAL_COMMA, '')
    .replace(THOUSANDS_COMMA, '')
    .split(line.includes(';') ? ';' : /,(?!\s*\(?\d[\d.)]*\s*(?:,|$))/);
  return pieces.filter((piece) => piece.trim()).map(bowlerIn);
}

/** Each two pieces of which the first may be the surname of the second. */
function couplesIn(line: string): [TypedBowler, TypedBowler][] {
  const pieces = line.includes(';') ? [] : piecesIn(line);
  return pieces.flatMap((first, at) => {
    const second = pieces[at + 1];
    const areBothFullNames = first.name.includes(' ') && / \p{L}{2}/u.test(second?.name ?? '');
    return second && first.average === undefined && !areBothFullNames ? [[first, second]] : [];
  });
}

function bowlersIn(line: string, commas?: string): TypedBowler[] {
  const pieces = piecesIn(line);
  if (commas !== 'one' || line.includes(';')) return pieces;
  const bowlers: TypedBowler[] = [];
  for (let first = pieces.shift(); first; first = pieces.shift()) {
    const second = first.average === undefined ? pieces.shift() : undefined;
    bowlers.push(second ? { ...second, name: `${first.name}, ${second.name}` } : first);
  }
  return bowlers;
}

const linesIn = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());

const withoutTeam = (line: string): string => TYPED_TEAM.exec(line)?.[2] ?? line;

/** Words that may be one bowler or two. With an average after only the second, no guess is safe, so it must be asked. */
export function doubtAboutCommas(text: string): { example: string; mustBeAsked: boolean } | undefined {
  const couples = linesIn(text).flatMap((line) => couplesIn(withoutTeam(line)));
  const withAverage = couples.find(([, second]) => second.average !== undefined);
  const [first, second] = withAverage ?? couples[0] ?? [];
  if (!first || !second) return undefined;
  const example = `${first.name}, ${second.name} ${second.average ?? ''}`.trim();
  return { example, mustBeAsked: withAverage !== undefined };
}

/** `commas` is the answer to that doubt: "one" or "two". */
export function bowlersTyped(text: string, commas?: string): TypedBowler[] {
  const doubt = doubtAboutCommas(text);
  if (doubt?.mustBeAsked && !commas)
    throw new UsageError(`say whether ${quote(doubt.example)} is one bowler or two`);
  const bowlers = linesIn(text).flatMap((line) => bowlersIn(line, commas));
  const nameless = bowlers.find(({ name }) => name === '');
  if (nameless) throw new UsageError(`the average ${nameless.average} needs a name before it`);
  const misread = bowlers.find(({ name }) => ENDS_IN_A_FIGURE.test(name));
  if (misread)
    throw new UsageError(
      `${quote(misread.name)} cannot be a name. After a name, give its average, or else its average, its pins and its games`,
    );
  return bowlers;
}

/** As against a table. */
export function areTeamsTyped(text: string): boolean {
  const lines = linesIn(text);
  return lines.length > 0 && 2 * lines.filter((line) => TYPED_TEAM.test(line)).length >= lines.length;
}

export const TYPED_MEANINGS = ['Team', 'Player', 'Average', 'Pins', 'Games'];

/** A row for each bowler, with a cell for each of those. */
export const rowsTyped = (text: string, commas?: string): string[][] =>
  linesIn(text).flatMap((line) => {
    const [, team, bowlers = ''] = TYPED_TEAM.exec(line) ?? [];
    if (team === undefined) throw new UsageError(`${quote(line)} needs a colon after the team's name`);
    const teamName = SUBSTITUTES.test(team.trim()) ? '' : team.trim();
    return bowlersTyped(bowlers, commas).map(({ name, average, pins, games }) =>
      [teamName, name, average, pins, games].map((cell) => String(cell ?? '')),
    );
  });
