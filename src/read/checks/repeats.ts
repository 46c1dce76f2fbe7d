// Rows that cannot both be one bowler's.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../numbers.js';
import { quote } from '../../text.js';
import { nameKey } from '../names.js';
import type { ResultRecord } from '../players.js';
import { isBowled } from '../schemas.js';
import { areSameFacts, nightKey } from '../table/facts.js';
import { readAs } from '../table/headings.js';
import type { FileTable, RowCheck } from '../table/records.js';

export const repeatedRows: RowCheck = ({ kind }) => {
  const lastRows = new Map<string, { line: number; cells: string }>();
  return ({ cells, results, record: { name, number, line, leftOutAs } }, report) => {
    // One game can well come out the same twice running, unless it has the same number.
    const tellsGamesApart = kind === 'totals' || (kind !== 'ball' && number !== undefined);
    if (leftOutAs || !tellsGamesApart || !results.some(Boolean)) return;
    const [earlier, own] = [lastRows.get(name), { line, cells: cells.join('\t') }];
    lastRows.set(name, own);
    if (earlier?.cells !== own.cells || results.filter(isBowled).length < (kind === 'totals' ? 2 : 1)) return;
    const message = `this line is the same as line ${earlier.line}, and both are counted`;
    const hint = 'Delete one. If both were bowled, tell them apart with a Date or Week column.';
    report({ code: 'repeated-results', cause: 'a row twice', message, hint });
  };
};

const hasBowled = ({ hasResults, scores }: ResultRecord): boolean =>
  hasResults && (scores.length === 0 || scores.some(isBowled));

export function* twoTeams({ file, header, records }: FileTable): Generator<Fault> {
  const column = header.columns[header.places.team?.[0] ?? -1];
  if (!column) return;
  const lastRecords = new Map<string, ResultRecord>();
  for (const record of records.filter((each) => each.player && hasBowled(each))) {
    const key = `${record.player?.id} ${nightKey(record.facts)}`;
    const earlier = lastRecords.get(key);
    lastRecords.set(key, record);
    const [before, team] = [earlier?.facts?.team, record.facts?.team];
    if (!before || !team || nameKey(before) === nameKey(team)) continue;
    yield {
      code: 'two-teams',
      file,
      line: record.line,
      cause: 'one name on two teams',
      message: `${quote(record.name)} bowls for ${quote(team)} here and for ${quote(before)} on line ${earlier?.line}, and is read as one player`,
      hint: 'If they are two bowlers, give them different names.',
      remedies: [readAs(column, 'ignore', 'If they are one')],
    };
  }
}

/** The first of a name's rows of a night that repeats a game, or that has another average. */
function secondEntryIn(own: readonly ResultRecord[]): ResultRecord | undefined {
  const average = own.find(({ facts }) => facts?.average)?.facts?.average;
  const games = new Set<string>();
  return own.find(({ scores, number, facts }) => {
    const filled = scores.length > 1 ? scores.flatMap((cell, at) => (cell ? at : [])) : [];
    const keys = [...filled, ...(filled.length === 0 && number ? [number] : [])].map(
      (game) => `${facts?.team} ${game}`,
    );
    const repeatsGame = keys.some((key) => games.has(key));
    for (const key of keys) games.add(key);
    return repeatsGame || (facts?.average ?? average) !== average;
  });
}

/** Where most bowlers have one entry in a night, a name with two is probably two people's. */
export function* twoEntries({ file, records }: FileTable): Generator<Fault> {
  const bowled = records.filter((record) => record.player && hasBowled(record));
  for (const night of groupBy(bowled, ({ facts }) => nightKey(facts)).values()) {
    const players = [...groupBy(night, ({ player }) => player).values()];
    const doubled = players.flatMap((own) => {
      const [first, second] = [own[0], secondEntryIn(own)];
      const isRepeatedRow =
        first?.scores.join() === second?.scores.join() && areSameFacts(first?.facts, second?.facts);
      return second && !isRepeatedRow ? { first, second } : [];
    });
    for (const { first, second } of doubled.length < players.length / 2 ? doubled : [])
      yield {
        code: 'repeated-results',
        file,
        line: second.line,
        cause: 'two entries',
        message: `${quote(second.name)} is entered here and on line ${first?.line}, and is read as one player with the games of both`,
        hint: 'If they are two bowlers, give them different names. If they are one, tell the rows apart with a Date or Week column.',
      };
  }
}
