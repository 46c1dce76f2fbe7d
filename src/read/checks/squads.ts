// Suspicions about a tournament's entries: squads that are added up, and slips where a bowler enters again.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { listOf, namesIn, quote } from '../../text.js';
import { nearest } from '../names.js';
import { factsOf, type Player, type ResultRecord } from '../players.js';
import type { Reading } from '../reading.js';
import { nightKey } from '../table/facts.js';
import { readAs } from '../table/headings.js';
import type { FileTable } from '../table/records.js';
import { unlessConfirmed } from './confirmed.js';

const MOST_NAMES = 6;

const filesIn = (games: Player['games']): number => new Set(games.map(({ file }) => file)).size;

const whoIs = (bowlers: readonly { readonly name: string }[]): string =>
  `${listOf(namesIn(bowlers), MOST_NAMES)} ${bowlers.length > 1 ? 'are' : 'is'}`;

export function filesThatAreSquads({ files, players, options }: Reading): Fault[] {
  if (files.length < 2 || options.squadPerFile) return [];
  const bowlers = players.filter(({ games }) => games.length > 0);
  const hasSquads = bowlers.some(({ games }) => games.some((game) => factsOf(game).squad));
  const entriesOf = ({ games }: Player) =>
    hasSquads ? groupsOf(games, (game) => nightKey(factsOf(game))) : [games];
  const addedUp = bowlers.filter((player) => entriesOf(player).some((games) => filesIn(games) > 1));
  const [first] = addedUp;
  if (!first || addedUp.length >= bowlers.length / 2) return [];
  const { file, line } = first.games.find((game) => game.file !== first.games[0]?.file) ?? first;
  const doubt: Fault = {
    code: 'repeated-results',
    file,
    line,
    message: `most bowlers are in just one file, but ${whoIs(addedUp)} in more, and those games are added up`,
    suggestions: [{ does: 'squadPerFile', when: 'If each file is a squad, and only the best entry counts' }],
  };
  // At the desk, what is confirmed is kept with the file that the doubt points at.
  const ofFile = files.find(({ name }) => name === file)?.options ?? options;
  return unlessConfirmed(ofFile, 'the files add up', doubt, 'If they are meant to add up');
}

const rowsOfEachBowler = ({ records }: FileTable) =>
  groupsOf(
    records.filter(({ player, hasResults }) => player && hasResults),
    ({ player }) => player,
  );

/** A squad is often known by its time of day. */
export function timesThatAreSquads(table: FileTable): Fault[] {
  const { kind, columns, places } = table.header;
  const column = columns[places.time?.[0] ?? -1];
  if (!column || places.squad || kind !== 'totals') return [];
  const bowlers = rowsOfEachBowler(table);
  const later = bowlers.flatMap(
    ([first, ...rest]) => rest.find(({ facts }) => facts?.time !== first.facts?.time) ?? [],
  );
  if (later.length === 0 || later.length >= bowlers.length / 2) return [];
  const doubt: Fault = {
    code: 'repeated-results',
    line: later[0]?.line,
    message: `most bowlers are at just one time, but ${whoIs(later)} at more, and those games are added up`,
    suggestions: [readAs(column, 'Squad', 'If each time is a squad, and only the best entry counts')],
  };
  return unlessConfirmed(table.options, 'the times add up', doubt, 'If they are meant to add up');
}

const averageInSquad = ({ facts }: ResultRecord): number | undefined =>
  facts?.squad ? facts.average : undefined;

/** One bowler has one entering average. */
export function* twoAverages(table: FileTable): Generator<Fault> {
  for (const rows of rowsOfEachBowler(table)) {
    const [first, ...rest] = rows.filter(averageInSquad);
    const other = first && rest.find((row) => averageInSquad(row) !== averageInSquad(first));
    if (!first || !other) continue;
    yield* unlessConfirmed(table.options, `${first.name} has two averages`, {
      code: 'doubtful-entry',
      line: other.line,
      column: table.header.places.average?.[0],
      message: `${quote(first.name)} has an average of ${averageInSquad(other)} here, and of ${averageInSquad(first)} on line ${first.line}`,
      hint: 'Correct one of them. If they are two bowlers, give them different names.',
    });
  }
}

/** With a slip in the name, one bowler would take two places. */
export function* twoSpellingsOfAnEntrant(table: FileTable): Generator<Fault> {
  const firstRows = rowsOfEachBowler(table).flatMap(([first]) => (averageInSquad(first) ? first : []));
  for (const alike of groupsOf(firstRows, averageInSquad)) {
    for (const [at, { name, line, facts }] of alike.entries()) {
      const inOtherSquads = alike.slice(0, at).filter((row) => nightKey(row.facts) !== nightKey(facts));
      const meant = nearest(name, namesIn(inOtherSquads));
      if (!meant) continue;
      const doubt: Fault = {
        code: 'doubtful-entry',
        line,
        message: `${quote(name)} has the average and nearly the name of ${quote(meant)}, but has a place of their own`,
        hint: 'If they are one bowler, write the name in one way.',
      };
      yield* unlessConfirmed(table.options, `${name} is not ${meant}`, doubt, 'If they are two');
    }
  }
}
