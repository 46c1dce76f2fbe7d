// A roster kept as a table, to what the league file's "teams" and "substitutes" would say.
import { type Fault, isFault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { columnsFor, nameColumns } from '../../read/layout/header.js';
import { columnsOf, headingsOf } from '../../read/layout/headings.js';
import { headedLine, repeatsHeader } from '../../read/layout/result-line.js';
import { sampleOf, SEPARATORS_IN_ORDER } from '../../read/layout/shapes.js';
import { MAX_INPUT_BYTES, tooLarge } from '../../read/limits.js';
import type { ReadOptions } from '../../read/options.js';
import { cellsIfAny } from '../../read/text/cells.js';
import { rowsOf } from '../../read/text/rows.js';
import { type Source, textOf } from '../../read/text/source.js';
import { quote } from '../../text.js';
import { type Item, type RosterLayout, rowReader } from './roster-rows.js';
import { rosterSchema, type StatedRoster } from './schema.js';
import { type Path, type Stated, validate } from './stated.js';

const MOST_ROWS = 10_000;

function layoutOf(text: string, meanings: ReadOptions['columns']): RosterLayout | undefined {
  for (const { text: written, line } of sampleOf(text)) {
    for (const separator of SEPARATORS_IN_ORDER.filter((each) => each !== ' ' || !/[,;\t]/.test(written))) {
      const headings = headingsOf(cellsIfAny(written, separator), separator);
      const columns = columnsOf(headings, meanings);
      const names = nameColumns(columns);
      if (names.length === 0 || columnsFor(columns, 'team').length === 0) continue;
      const header = {
        kind: 'totals',
        columns,
        names,
        results: [],
        cellPerFrame: false,
        width: headings.length,
      } as const;
      return { separator, kind: 'totals', header, top: line, doubtfulTitles: [] };
    }
  }
  return undefined;
}

export async function readRoster(
  source: Source,
  options: ReadOptions,
  problems: Problems,
): Promise<Stated<StatedRoster> | Fault> {
  const file = source.name;
  const read =
    source.content.length > MAX_INPUT_BYTES ? tooLarge('the roster') : await textOf(source, options);
  if (isFault(read)) return problems.report({ file, ...read });
  problems.open(file, read.text);
  const layout = layoutOf(read.text, options.columns);
  if (!layout) {
    const hint = 'Head two columns so, or add --column HEADING=Player for other headings.';
    return problems.report({
      code: 'bad-header',
      file,
      line: sampleOf(read.text)[0]?.line,
      message: 'a roster needs the headings Team and Player',
      hint,
    });
  }
  const rows = rowReader(layout, options.columns, file, problems);
  let count = 0;
  for (const { cells, line } of rowsOf(read.text, layout.separator)) {
    if (line <= layout.top || (!isFault(cells) && repeatsHeader(cells, layout))) continue;
    if (++count > MOST_ROWS)
      return problems.report({
        ...tooLarge(''),
        file,
        message: `the roster has more than the limit of ${MOST_ROWS} rows`,
      });
    const row = isFault(cells) ? cells : headedLine(cells, layout.separator, layout.header);
    if (isFault(row)) problems.report({ file, line, ...row });
    else rows.read(row.name, row.facts?.cells ?? [], line);
  }

  const [teams, { substitutes }] = [[...rows.teams.values()], rows];
  for (const { values, line } of teams.filter(({ bowlers }) => bowlers.length === 0)) {
    const hint = 'Add its bowlers. If the line is a remark, start it with "# ".';
    problems.report({
      code: 'doubtful-entry',
      file,
      line,
      message: `${quote(String(values.name))} is read as a team with no bowlers`,
      hint,
    });
  }
  const valuesOf = (items: readonly Item[]) => items.map(({ values }) => values);
  const data = {
    teams: teams.map((team) => ({ ...team.values, bowlers: valuesOf(team.bowlers) })),
    substitutes: valuesOf(substitutes),
  };
  const originOf = ([list, index, key, place]: Path) => {
    const team = list === 'teams' ? teams[Number(index)] : undefined;
    const item = team ? (key === 'bowlers' ? team.bowlers[Number(place)] : team) : substitutes[Number(index)];
    return { file, line: item?.lines[String(key)] ?? item?.line ?? layout.top };
  };
  return validate(rosterSchema, { data, originOf }, problems);
}
