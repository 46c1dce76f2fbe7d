// Teams and bowlers as a person types them: "Owls: Flo 135, Gus".
import { stringify } from 'csv-stringify/sync';
import { notAFormula } from '../text.js';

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
  const teams = text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => TYPED_TEAM.exec(line));
  if (!teams.every((team) => team !== null)) return text.endsWith('\n') ? text : `${text}\n`;
  const rows = teams.flatMap(([, team = '', bowlers = '']) =>
    bowlersTyped(bowlers).map(({ name, average }) => [
      SUBSTITUTES.test(team.trim()) ? '' : notAFormula(team.trim()),
      notAFormula(name),
      average,
    ]),
  );
  return stringify([['Team', 'Player', 'Average'], ...rows]);
}
