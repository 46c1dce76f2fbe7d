// Whom each score of a week counts for, and which game of the night it is.
import type { Fault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { wholeNameColumnOf } from '../../read/cells.js';
import { scoreText } from '../../read/notation.js';
import {
  type Facts,
  isGame,
  type Origin,
  originOnly,
  type Played,
  playedBy,
  type Player,
} from '../../read/players.js';
import type { ReadFile } from '../../read/reading.js';
import { settingCells } from '../../suggestions.js';
import { inOrderOfNumbers } from '../../scoring/game-numbers.js';
import { listOf, namesIn, quote } from '../../text.js';
import { badLineup, IN_TEXT } from '../faults.js';
import { adviceOnName, Directory } from '../file/directory.js';
import type { Bowler, League, Match, NamedFile, Team, Week } from '../model.js';

/** What a week's files give of one bowler for one team. A vacancy has no bowler. */
export interface BowlerScores {
  readonly bowler?: Bowler;
  readonly team: Team;
  readonly substitute: boolean;
  /** In a lineup, one for each game of the night; nothing where somebody else had the place. */
  readonly games: readonly (Played | undefined)[];
  /** Where its first score stands. */
  readonly origin: Origin;
  readonly lanes?: string;
  /** What the file says that the bowler bowled on. It decides nothing. */
  readonly inFile?: Pick<Facts, 'average' | 'handicap'>;
  readonly prebowled?: boolean;
}

/** A game that has no score yet, at its cell if it has one. */
export interface Gap extends Origin {
  readonly kind: 'gap';
  /** What the cell holds that is no score. */
  readonly text?: string;
}

/** One game of one place. */
export type Turn = Played | Gap;

export const isGap = (turn: Turn | undefined): turn is Gap =>
  turn !== undefined && !isGame(turn) && turn.kind === 'gap';

export const isPlayed = (turn: Turn | undefined): turn is Played => turn !== undefined && !isGap(turn);

/** A bowler's night in one place of a team's lineup, before any average is applied. */
export interface BowlerNight extends Omit<BowlerScores, 'games'> {
  /** From 0. One who takes over in mid-night shares it. One past the lineup's last is for a bowler too many. */
  readonly place: number;
  /** One for each game of the night; nothing where somebody else has the place. */
  readonly games: readonly (Turn | undefined)[];
  /** No file lists this vacancy. A short roster leaves it. */
  readonly isOpenPlace?: boolean;
}

/** Each game's part of a bowler's nights, of which they have several if they change their place. */
export function gameByGame<Part>(parts: readonly (readonly Part[])[]): (Part | undefined)[] {
  return (parts[0] ?? []).map((_, game) => parts.find((each) => each[game])?.[game]);
}

/** Files that were read together: a week's own, its pre-bowled games, or one match's. */
export interface WeekResults {
  readonly players: readonly Player[];
  /** As the league file names them, or would. */
  readonly named: readonly NamedFile[];
  /** Those of them that could be opened. */
  readonly files: readonly ReadFile[];
  /** They have an error, so `players` may lack scores. */
  readonly isRefused?: boolean;
  readonly match?: Match;
  readonly prebowled?: boolean;
}

/** What it takes to make one week's lineups. */
export interface WeekInHand {
  readonly league: League;
  readonly week: Week;
  readonly bowlers: Directory<Bowler>;
  readonly teams: Directory<Team>;
  /** Each bowler's own team this week. */
  readonly homes: ReadonlyMap<Bowler | undefined, Team | undefined>;
  /** By file, and then by line. */
  readonly inOrder: (a: Origin, b: Origin) => number;
  /** It stands neither among the pre-bowled games nor in the league file. */
  readonly isOfTheNight: (origin: Origin) => boolean;
  /** Reports a mistake about a team, or with none about any. With no fault, it was reported in an earlier week. */
  readonly mistake: (fault: Fault | undefined, team?: Team) => void;
}

/** Reports a mistake in a team's lineup, or with no team in any. */
export function refuse({ week, mistake }: WeekInHand, team: Team | undefined, fault: Fault): void {
  const where = team ? `${team.name}, week ${week.number}` : `week ${week.number}`;
  mistake({ ...fault, message: `${where}: ${fault.message}` }, team);
}

/** A file of balls has the name on more lines than those on which its games begin. */
function nameColumnIn({ files }: WeekResults, file: string): number | undefined {
  const { layout } = files.find(({ name }) => name === file) ?? {};
  return layout?.kind === 'ball' ? undefined : wholeNameColumnOf(layout);
}

function strangerFault(
  { league, bowlers }: WeekInHand,
  player: Player,
  results: WeekResults,
): Fault | undefined {
  const { name, file, line } = player;
  const miss = bowlers.miss(name);
  const average = playedBy(player).find(({ record }) => record?.facts?.average)?.record?.facts?.average;
  const hint = adviceOnName('bowler', { name, average, guess: miss?.guess }, league.roster?.path);
  const column = nameColumnIn(results, file);
  const rows = playedBy(player).map(({ record, ...played }) => ({
    file: played.file,
    line: record?.line ?? line,
    column: record && nameColumnIn(results, played.file),
  }));
  const suggestions = miss?.meant ? settingCells(`Write ${miss.meant}`, rows, miss.meant) : [];
  return (
    miss && {
      code: 'unknown-bowler',
      file,
      line,
      column,
      name,
      topic: 'unknownName',
      meant: miss.meant,
      message: `${quote(name)} is on no roster`,
      hint,
      suggestions,
    }
  );
}

function onNoTeam({ week, league }: WeekInHand, player: Player, played: Played): Fault {
  const { name } = player;
  const cell = factsOf(played, player).team;
  if (!cell)
    return {
      name,
      ...badLineup(
        played,
        `week ${week.number}: ${name} is on no team this week`,
        `For a substitute, name the team in a Team column, or add "substitutes: { ${name}: TEAM }" to the week.`,
        { topic: 'noTeam' },
      ),
    };
  const guess = new Directory('team', league.teams).miss(cell)?.guess;
  const message = `week ${week.number}: ${name} stands under ${quote(cell)}, but no team is called that`;
  return badLineup(played, message, guess ?? `Write one of: ${listOf(namesIn(league.teams))}.`, IN_TEXT);
}

export const factsOf = (played: Played, player: Player): Facts => played.record?.facts ?? player.facts ?? {};

const hasFigures = ({ average, handicap }: Facts): boolean => (average ?? handicap) !== undefined;

/** Whose a score or a row is. */
interface Entered {
  readonly name: string;
  readonly facts: Facts;
  /** It is an absence or the like, and no game. */
  readonly isMarked: boolean;
}

/** A row that states its place is its team's. For any other, the week's "substitutes" come first, then the Team cell, then the roster. */
export function teamOf(inHand: WeekInHand, { name, facts, isMarked }: Entered, from: WeekResults) {
  const { week, bowlers, teams, homes } = inHand;
  const bowler = bowlers.named(name);
  const cell = facts.team ?? '';
  const named = teams.named(cell);
  if (named && facts.lineupPlace && !from.prebowled) return named;
  const standIn = week.substitutes.find((each) => each.bowler === bowler)?.team;
  const keptApart = week.matches.find(
    ({ teams, results }) => standIn && teams.includes(standIn) && results[0],
  );
  if (standIn && keptApart === from.match && (!isMarked || !named)) return standIn;
  // A number in a Team cell may be the bowling centre's, so it is the last resort.
  return named ?? (bowler && homes.get(bowler)) ?? standIn ?? teams.find(cell);
}

/** Each row numbers its one game, and no number stands twice. */
const isARowAGame = (scores: readonly Played[]): boolean =>
  new Set(scores.flatMap(({ record }) => record?.number ?? [])).size === scores.length;

/** Holds a place under the name that the file has, so that a form can show its scores. No match counts with one. */
const strangerCalled = ({ name, file, line }: Player): Bowler => ({
  name,
  formerly: [],
  origin: { file, line },
  carried: { pins: 0, games: 0 },
});

/** One for each team that the player's scores count for. Each row of a vacancy is one of its own, unless it has a row a game. */
export function bowlerScoresOf(inHand: WeekInHand, player: Player, results: WeekResults): BowlerScores[] {
  const { name } = player;
  const member = inHand.bowlers.named(name);
  const scores = playedBy(player).sort(inHand.inOrder);
  const isStranger = !member && scores.some((played) => isGame(played) || played.kind !== 'vacancy');
  if (isStranger) inHand.mistake(strangerFault(inHand, player, results));
  const bowler = isStranger ? strangerCalled(player) : member;

  const byTeam = groupBy(scores, (played) =>
    teamOf(inHand, { name, facts: factsOf(played, player), isMarked: !isGame(played) }, results),
  );
  return [...byTeam].flatMap(([team, own]) => {
    if (!team && !isStranger) inHand.mistake(onNoTeam(inHand, player, own[0]));
    if (!team) return [];
    return groupsOf(own, ({ file, line }) => bowler ?? (isARowAGame(own) ? file : `${file}:${line}`)).map(
      (games) => ({
        bowler,
        team,
        substitute: bowler !== undefined && inHand.homes.get(bowler) !== team,
        games,
        origin: originOnly(games[0] ?? player),
        lanes: games.map((played) => factsOf(played, player).lanes).find(Boolean),
        inFile: games.map((played) => factsOf(played, player)).find(hasFigures),
        prebowled: results.prebowled,
      }),
    );
  });
}

/** Numbers that run on through the season only give the order. */
function runOn(all: readonly Played[], gamesANight: number): boolean {
  return all.length === gamesANight && all.some(({ number = 0 }) => number > gamesANight);
}

const takingOut = (played: Played) =>
  settingCells(`Take out the ${isGame(played) ? played.score : scoreText(played)}`, [played], '');

function gameTooMany(name: string, extra: Played, all: readonly Played[], gamesANight: number): Fault {
  const where = ({ file, line }: Played) => `${file}:${line}`;
  const absence = all.find((played) => !isGame(played) && played.kind === 'absent');
  const game = all.find((played) => isGame(played) && played.file !== absence?.file);
  if (absence && game)
    return badLineup(
      absence,
      `${name} is marked absent here, but has bowled in ${where(game)}`,
      'If those games count, empty the cells that mark the absence.',
      { topic: { id: 'scoresClash', bowler: name } },
    );
  const other = all.find(({ file }) => file !== extra.file);
  if (other && all.every((played) => !isGame(played) && played.kind === 'absent'))
    return badLineup(
      extra,
      `${name} has other absent scores here than in ${where(other)}`,
      'Put A in place of the wrong ones.',
      { topic: { id: 'scoresClash', bowler: name } },
    );
  const message = `${name} has a game too many${other ? `, with those in ${where(other)}` : ''}: a night has ${gamesANight}`;
  return badLineup(extra, message, 'Delete the extra game, or correct its name.', {
    topic: { id: 'gameTooMany', bowler: name, games: gamesANight },
    suggestions: takingOut(extra),
  });
}

/** The form and a phone's download may both have an absence. It counts once, with its pins if one of them gives those. */
function withEachAbsenceOnce(all: readonly Played[]): Played[] {
  const absences = all.flatMap((played) =>
    !isGame(played) && played.kind === 'absent' && played.number ? played : [],
  );
  const repeats = groupsOf(absences, ({ number }) => number).flatMap((ofGame) => {
    const kept = ofGame.find(({ pins }) => pins !== undefined) ?? ofGame[0];
    return ofGame.filter(({ file, pins = kept.pins }) => file !== kept.file && pins === kept.pins);
  });
  return all.filter((played) => !repeats.some((repeat) => repeat === played));
}

/** Numbered games take their place, and the others fill up in order. */
export function placeGames(name: string, given: readonly Played[], gamesANight: number) {
  const all = withEachAbsenceOnce(given);
  const inOrder = runOn(all, gamesANight) && inOrderOfNumbers(all, ({ number = 0 }) => number);
  if (inOrder) return inOrder;
  const places: (Played | undefined)[] = range(gamesANight).map(() => undefined);
  const numberedFirst = all.toSorted((a, b) => Number(!a.number) - Number(!b.number));
  for (const played of numberedFirst) {
    const { number = 1 } = played;
    const free = places.indexOf(undefined, Math.max(0, number - 1));
    if (free < 0) return gameTooMany(name, played, all, gamesANight);
    const rival = places[number - 1];
    // Each of several files may call its own game the first.
    if (played.number && rival?.number === number && rival.file === played.file) {
      const hint = `Delete this one or that on line ${rival.line}, or correct its game or name.`;
      return badLineup(played, `${name} has two scores for game ${number}`, hint, {
        topic: { id: 'scoresClash', bowler: name },
        suggestions: takingOut(played),
      });
    }
    places[free] = played;
  }
  return places;
}
