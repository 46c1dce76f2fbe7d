// Which rows of a table are a week's, and whose they are.
import { Directory } from '../../league/file/directory.js';
import type { Bowler, League, Week } from '../../league/model.js';
import { factsOf, type WeekResults } from '../../league/results/bowler-nights.js';
import { weekNamedIn } from '../../league/results/stated-week.js';
import { groupBy } from '../../lists.js';
import { daysOf } from '../../read/dates.js';
import { type Facts, isGame, type Played, playedBy, type Player } from '../../read/players.js';

/** Rows with scores that say the same of their night. */
export interface RowsOfNight {
  /** "week 2", or a date; empty for rows that do not say. */
  readonly night: string;
  readonly isTaken: boolean;
  readonly lines: readonly number[];
}

/** With only the scores and rows of these names and facts. */
export function withOnly(results: WeekResults, isKept: (name: string, facts: Facts) => boolean): WeekResults {
  const players = results.players.map((player) => {
    const isWanted = (played: Played) => isKept(player.name, factsOf(played, player));
    return { ...player, games: player.games.filter(isWanted), marked: player.marked?.filter(isWanted) };
  });
  const files = results.files.map((file) => ({
    ...file,
    records: file.records?.filter(({ name, player, facts = {} }) => isKept(player?.name ?? name, facts)),
  }));
  return { ...results, players, files };
}

/** A row that names no week of the league is the week's, unless other rows show by their date that they are. */
export function rowsOfWeek(results: WeekResults, week: Week, league: League, takesAll = false) {
  const rows = results.players.flatMap((player) =>
    playedBy(player).map((played) => ({ line: played.line, facts: factsOf(played, player) })),
  );
  const numberOf = (facts: Facts) => weekNamedIn(facts, week, league);
  const someAreOwn = rows.some(({ facts }) => numberOf(facts) === week.number);
  const dates = new Set(rows.flatMap(({ facts }) => (numberOf(facts) === undefined && facts.date) || []));
  function nightOf(facts: Facts): string {
    const number = numberOf(facts);
    if (number !== undefined) return `week ${number}`;
    return someAreOwn || dates.size > 1 ? (facts.week ?? facts.date ?? '') : '';
  }
  const isOwn = (night: string) => takesAll || night === '' || night === `week ${week.number}`;
  const nights = Array.from(
    groupBy(rows, ({ facts }) => nightOf(facts)),
    ([night, own]): RowsOfNight => {
      const lines = [...new Set(own.map(({ line }) => line))].sort((a, b) => a - b);
      return { night, isTaken: isOwn(night), lines };
    },
  );
  return { nights, results: withOnly(results, (_, facts) => isOwn(nightOf(facts))) };
}

/** What is to become of a name that the league does not know. Any other choice is the name of a bowler. No name has a tab in it. */
export const AS_SUBSTITUTE = '\tnew';
export const LEFT_OUT = '\tnobody';

export interface Stranger {
  readonly name: string;
  /** As it was made, or else as it is guessed. */
  readonly choice: string;
  /** What the table says that they bowled on. */
  readonly average?: number;
}

/** The row of a vacancy may have any name. */
export const hasScoresOfItsOwn = (player: Player): boolean =>
  playedBy(player).some((each) => isGame(each) || each.kind !== 'vacancy');

/** A bowling centre may write "Reed, Ann". */
function guessFor(name: string, bowlers: Directory<Bowler>): string | undefined {
  const firstNameFirst = name.split(/ *, */).reverse().join(' ');
  return bowlers.named(firstNameFirst)?.name ?? bowlers.miss(firstNameFirst)?.meant;
}

export function strangersIn(
  { players }: WeekResults,
  league: League,
  chosen: ReadonlyMap<string, string>,
): Stranger[] {
  const bowlers = new Directory('bowler', league.bowlers);
  const withScores = players.filter(hasScoresOfItsOwn);
  const present = withScores.flatMap(({ name }) => bowlers.named(name)?.name ?? []);
  return withScores
    .filter(({ name }) => !bowlers.named(name))
    .map((player) => {
      const { name } = player;
      const meant = guessFor(name, bowlers);
      const guess = meant === undefined || present.includes(meant) ? AS_SUBSTITUTE : meant;
      const choice = chosen.get(name) ?? guess;
      // Nobody has two rows under two names.
      present.push(choice);
      const average = playedBy(player)
        .map((played) => factsOf(played, player).average)
        .find(Boolean);
      return { name, average, choice };
    });
}

const WEEK_IN_A_NAME = /^(?:\D*?(?:week|wk)\D*|w?\W*)(\d+)(?!\d|[/.-]\d)/i;

/** The worksheet whose name is this week's number or its date. */
export function sheetOfWeek(
  names: readonly string[],
  { number, date }: Pick<Week, 'number' | 'date'>,
): string | undefined {
  const isOfDay = (name: string) => daysOf(name).some((day) => date?.endsWith(day));
  const isOfWeek = (name: string) =>
    daysOf(name).length === 0 && Number(WEEK_IN_A_NAME.exec(name)?.[1]) === number;
  return names.find(isOfWeek) ?? names.find(isOfDay);
}
