// What was read to a scoreboard's facts: each score's night, number and handicap.
import { groupBy, groupsOf } from '../lists.js';
import { nameKey } from '../read/names.js';
import {
  type Facts,
  factsOf,
  isGame,
  type Played,
  playedBy,
  type Player,
  type ResultRecord,
} from '../read/players.js';
import type { Reading } from '../read/reading.js';
import { nightKey } from '../read/table/facts.js';
import type { Header } from '../read/table/header.js';
import { splitWhereNumbersStartAgain } from '../scoring/game-numbers.js';
import { type ReadScore, settleHandicaps } from './handicaps.js';
import { type Entrant, type Score, scoreOfGame, teamKey } from './scores.js';

/** Whose each score is, in the order of the files' lines. */
type Owners = ReadonlyMap<Played, Player>;

const statedNumber = (played: Played): number | undefined => factsOf(played).gameOfNight ?? played.number;

function ownersOf({ players, files }: Reading): Owners {
  const places = new Map(files.map(({ name }, place) => [name, place]));
  const placeOfFile = ({ file }: Played) => places.get(file) ?? 0;
  const all = players.flatMap((player) => playedBy(player).map((played) => [played, player] as const));
  return new Map(all.sort(([a], [b]) => placeOfFile(a) - placeOfFile(b) || a.line - b.line));
}

/**
 * The nights in the file's order. Where a file goes player by player, as tenpin's own do, a night that
 * the players above missed stands before the next one that they bowled too.
 */
function nightsInOrder(owners: Owners): string[] {
  const all = [...owners.keys()];
  const byPlayer = groupsOf(all, (played) => owners.get(played));
  const goesByPlayer = byPlayer.flat().every((played, index) => played === all[index]);
  const END = Symbol('after the last night');
  /** For each night, those that were put in right before it. */
  const before = new Map<string | typeof END, string[]>([[END, []]]);
  const putBefore = (next: string | typeof END, missed: readonly string[]) => {
    for (const key of missed) {
      before.get(next)?.push(key);
      before.set(key, []);
    }
  };
  for (const own of goesByPlayer ? byPlayer : [all]) {
    const missed: string[] = [];
    for (const key of new Set(own.map((played) => nightKey(factsOf(played))))) {
      if (before.has(key)) putBefore(key, missed.splice(0));
      else missed.push(key);
    }
    putBefore(END, missed);
  }
  const lastFirst: string[] = [];
  const waiting = before.get(END) ?? [];
  for (let key = waiting.pop(); key !== undefined; key = waiting.pop()) {
    lastFirst.push(key);
    for (const earlier of before.get(key) ?? []) waiting.push(earlier);
  }
  return lastFirst.reverse();
}

/** Where a bowler's numbers start again, the games run on. A team's second vacancy has the same games as its first. */
function numbersWithin(night: readonly Played[], owners: Owners, isOnlyNight: boolean): Map<Played, number> {
  const bowlerOf = (played: Played) => `${owners.get(played)?.id} ${nameKey(factsOf(played).team ?? '')}`;
  const numbered = groupsOf(night, bowlerOf).flatMap((own) =>
    splitWhereNumbersStartAgain(own, statedNumber).flatMap((part, round) =>
      part.map((played, index) => ({
        played,
        round: !isGame(played) && played.kind === 'vacancy' ? 0 : round,
        number: statedNumber(played) ?? index + 1,
      })),
    ),
  );
  // A log may count its games through the year.
  const lowest = numbered.reduce((least, { number }) => Math.min(least, number), Infinity);
  const skipped = isOnlyNight ? 0 : lowest - 1;
  const inRound = numbered.reduce((most, { number }) => Math.max(most, number), 0) - skipped;
  return new Map(numbered.map(({ played, round, number }) => [played, round * inRound + number - skipped]));
}

/** Lanes, a handicap or an average may stand on just one of a bowler's rows of a night. */
function scoresOfNight(all: readonly Played[], order: number, owners: Owners, isOnlyNight: boolean) {
  const { season, week, date, squad } = all[0] ? factsOf(all[0]) : {};
  const night = { order, season, week, date, ...(squad && { squad }) };
  const numbers = numbersWithin(all, owners, isOnlyNight);
  return [...groupBy(all, (played) => owners.get(played))].flatMap(([owner, own]) => {
    const stated = <Role extends keyof Facts>(role: Role) =>
      own.map((played) => factsOf(played)[role]).find((value) => value !== undefined);
    const usual = { lanes: stated('lanes'), handicap: stated('handicap'), average: stated('average') };
    return own.map((played): [Played, ReadScore] => {
      const {
        team,
        division,
        lanes = usual.lanes,
        handicap = usual.handicap,
        average = usual.average,
      } = factsOf(played);
      const { file, line, record } = played;
      const facts = {
        file,
        line,
        night,
        number: numbers.get(played) ?? 1,
        team,
        division,
        lanes,
        handicap,
        average,
      };
      const player = owner?.name ?? '';
      const score: Score = isGame(played)
        ? scoreOfGame(player, played, facts)
        : { ...facts, player, kind: played.kind, pins: played.pins };
      const teamHandicap = record?.teamHandicaps?.get(played.column ?? -1) ?? factsOf(played).teamHandicap;
      return [played, { score, record, teamHandicap }];
    });
  });
}

/** The games that a row is there for, as the file numbers them. None for a row that holds a game's marks or a ball. */
function gamesListed({ scores, number, facts }: ResultRecord, { kind, results, columns }: Header): number[] {
  if (kind === 'totals') return results.flatMap((at) => columns[at]?.number ?? []);
  return scores.map(() => facts?.gameOfNight ?? number ?? 1);
}

/**
 * An empty score for each game that a bowler is listed for and that somebody has bowled, where nothing else
 * would show it: the bowler has no score that night, or the team has none in that game.
 */
function emptyScoresOf({ files }: Reading, scores: ReadonlyMap<Played, ReadScore>): Score[] {
  const nightOfBowler = ({ night, player }: Score) => `${night.order} ${player}`;
  const gameOfTeam = (score: Score) => `${score.night.order} ${score.number} ${teamKey(score)}`;
  const gamesBowled = new Map<string, Score>();
  const withScores = { bowlers: new Set<string>(), teams: new Set<string>() };
  for (const [played, { score }] of scores) {
    if (!score.team) continue;
    const game = `${nightKey(factsOf(played))} ${statedNumber(played) ?? score.number}`;
    if (!gamesBowled.has(game)) gamesBowled.set(game, score);
    withScores.bowlers.add(nightOfBowler(score));
    withScores.teams.add(gameOfTeam(score));
  }
  const empty = new Map<string, Score>();
  for (const { layout, records = [] } of files) {
    for (const record of records) {
      const { player, facts, file, line } = record;
      if (!layout?.header || !player || !facts?.team) continue;
      const { team, lanes, handicap, average } = facts;
      const listed = { file, line, team, lanes, handicap, average, player: player.name };
      for (const stated of gamesListed(record, layout.header)) {
        const game = gamesBowled.get(`${nightKey(facts)} ${stated}`);
        if (!game) continue;
        const score: Score = { ...listed, night: game.night, number: game.number, kind: 'empty' };
        if (withScores.bowlers.has(nightOfBowler(score)) && withScores.teams.has(gameOfTeam(score))) continue;
        empty.set(`${gameOfTeam(score)} ${player.name}`, score);
      }
    }
  }
  return [...empty.values()];
}

export function entrantsOf(reading: Reading): readonly Entrant[] {
  const { players, files, options } = reading;
  const hasFacts = options.squadPerFile || files.some(({ records }) => records?.some(({ facts }) => facts));
  if (!hasFacts) return players;
  const owners = ownersOf(reading);
  const nights = groupBy(owners.keys(), (played) => nightKey(factsOf(played)));
  const scores = new Map(
    nightsInOrder(owners).flatMap((key, order) =>
      scoresOfNight(nights.get(key) ?? [], order, owners, nights.size === 1),
    ),
  );
  function spanIn(file?: string) {
    const { options, layout } = files.find(({ name }) => name === file) ?? {};
    return options?.handicapFor ?? layout?.header?.columns.find(({ span }) => span)?.span;
  }
  settleHandicaps([...scores.values()], spanIn);
  const empty = groupBy(emptyScoresOf(reading, scores), ({ player }) => player);
  return players.map((player) => {
    const given = playedBy(player).flatMap((played) => scores.get(played)?.score ?? []);
    const counted = given.filter(({ game, team }) => game ?? team);
    return {
      name: player.name,
      games: player.games,
      scores: [...counted, ...(empty.get(player.name) ?? [])],
    };
  });
}
