// Teams and bowlers as a person types them: "Owls: Flo 135, Gus".
import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../../errors.js';
import { asCell, quote } from '../../text.js';

const TYPED_TEAM = /^([^:\t]+):([^\t]*)$/;
const NAME_AND_AVERAGE = /^(.*?)(?:\s+\(?(\d{1,3})\)?)?$/;
const SUBSTITUTES = /^sub(?:stitute)?s?$/i;

export const bowlersTyped = (text: string) =>
  text.split(/[,\n]/).flatMap((bowler) => {
    const [, name, average] = NAME_AND_AVERAGE.exec(bowler.trim()) ?? [];
    return name ? { name, average: average === undefined ? undefined : Number(average) } : [];
  });

/** A table stays as it is, and typed teams become one. */
export function rosterFileOf(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  const teams = lines.map((line) => TYPED_TEAM.exec(line)).filter((team) => team !== null);
  if (2 * teams.length < lines.length) return text.endsWith('\n') ? text : `${text}\n`;
  const other = lines.find((line) => !TYPED_TEAM.test(line));
  if (other) throw new UsageError(`${quote(other)} needs a colon after the team's name`);
  const rows = teams.flatMap(([, team = '', bowlers = '']) =>
    bowlersTyped(bowlers).map(({ name, average }) => [
      SUBSTITUTES.test(team.trim()) ? '' : asCell(team.trim()),
      asCell(name),
      average,
    ]),
  );
  return stringify([['Team', 'Player', 'Average'], ...rows]);
}
