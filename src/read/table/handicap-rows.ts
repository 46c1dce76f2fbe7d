// A row labelled Handicap among a team's rows, as a recap sheet has it, is that team's handicap.
import { type Fault, isFault } from '../../errors.js';
import { groupBy } from '../../lists.js';
import { shareOfSeries } from '../../scoring/handicap.js';
import { leavingOut } from '../../suggestions.js';
import type { OpenFile } from '../open-file.js';
import type { ResultRecord } from '../players.js';
import { handicapParser, teamOnNightKey } from './facts.js';
import type { Header } from './header.js';

const ofNoTeam = (row: ResultRecord): Fault => ({
  code: 'bad-line',
  message: 'this row has a handicap, but nothing says whose it is',
  hint: "Put it below that team's bowlers, or name the team beside it.",
  suggestions: [leavingOut(row)],
});

/** By each game's column. One that stands only under the series is shared out. */
function handicapsIn(row: ResultRecord, bowlers: readonly ResultRecord[], header: Header, file: OpenFile) {
  const games = header.results.flatMap((column, at) =>
    bowlers.some(({ scores }) => scores[at]) ? { column, cell: row.scores[at] ?? '' } : [],
  );
  const ofSeries = row.hasResults ? undefined : row.sums.find((sum) => typeof sum === 'number');
  const handicaps = new Map<number, number>();
  for (const [at, { column, cell }] of games.entries()) {
    const handicap =
      ofSeries === undefined ? handicapParser(file.options)(cell) : shareOfSeries(ofSeries, at, games.length);
    if (!isFault(handicap)) handicaps.set(column, handicap);
    else {
      const missing = {
        message: `${row.isHandicapOf} have no handicap for this game`,
        hint: 'Write it, or 0 for none.',
      };
      file.report({ ...handicap, ...(cell === '' && missing), code: 'bad-total', column }, row.line);
    }
  }
  return handicaps;
}

/** Where the bowlers have handicaps of their own, such a row is their sum. A league works its own out. */
export function readHandicapRows(records: readonly ResultRecord[], header: Header, file: OpenFile): void {
  const rows = records.filter(({ isHandicapOf }) => isHandicapOf !== undefined);
  if (rows.length === 0 || (header.places.handicap ?? header.places.teamHandicap ?? file.options.isOnRoster))
    return;
  const teams = groupBy(
    records.filter(({ leftOutAs, facts }) => !leftOutAs && facts?.team),
    ({ facts }) => teamOnNightKey(facts),
  );
  const unread: ResultRecord[] = [];
  for (const row of teams.size > 0 ? rows : []) {
    const isOfItsGame = ({ number }: ResultRecord) => row.number === undefined || number === row.number;
    const bowlers = teams.get(teamOnNightKey(row.facts, row.isHandicapOf))?.filter(isOfItsGame) ?? [];
    if (bowlers.length === 0 || bowlers.some(({ teamHandicaps }) => teamHandicaps)) unread.push(row);
    else {
      const handicaps = handicapsIn(row, bowlers, header, file);
      for (const bowler of bowlers) bowler.teamHandicaps = handicaps;
      row.leftOutAs = "a team's handicap";
    }
  }
  // Once every team has its own, a further row is the sum of those.
  const someTeamHasNone = [...teams.values()].some((own) => !own.some(({ teamHandicaps }) => teamHandicaps));
  for (const row of someTeamHasNone ? unread : []) file.report(ofNoTeam(row), row.line);
}
