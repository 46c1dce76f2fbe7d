// A lineup as the rows that state it, so that the league reads the same lineup from them again.
import { isFault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { vacancyName } from '../../match/places.js';
import { isGame, type Played, playedBy } from '../../read/players.js';
import type { Bowler } from '../model.js';
import { type BowlerNight, factsOf, isPlayed, placeGames, type Turn } from '../results/bowler-nights.js';
import { expectedBowlers } from '../results/gaps.js';
import { openPlaces } from '../results/whole-lineup.js';
import {
  type FileGroup,
  groupHolding,
  homeGroupOf,
  lineupIn,
  matchIn,
  type WeekInProgress,
} from '../week-in-progress.js';
import { EMPTY, inOrderOfPlaces, type Lineup, type TeamInWeek, textOf } from './lineup.js';

export interface RowToWrite {
  readonly name: string;
  readonly bowler?: Bowler;
  readonly team: string;
  /** With none, a row that is there keeps its own. */
  readonly lanes?: string;
  /** From 0. */
  readonly place?: number;
  /** For each game; nothing where it is somebody else's. */
  readonly turns: readonly (Turn | undefined)[];
}

/** A team that has begun stays on the lanes that its rows give. */
function lanesOf({ read, team }: TeamInWeek): string | undefined {
  const given = read.scored.has(team)
    ? lineupIn(read, team).find(({ lanes, prebowled }) => lanes && !prebowled)
    : undefined;
  return given?.lanes ?? matchIn(read, team)?.lanes;
}

/** The turns that are for these files. Any other game of the bowler's is an empty cell here. */
function turnsFor(group: FileGroup, { read, team }: TeamInWeek, { games }: BowlerNight) {
  const home = homeGroupOf(read, team);
  const groupOf = (turn: Turn) => (textOf(turn) === '' ? home : (groupHolding(read, turn.file) ?? home));
  // An absence that only the league file lists is left to it.
  const isListed = (turn: Turn | undefined) => !turn || (isPlayed(turn) && turn.file === read.league.file);
  const isLeftToLeague = games.every(isListed) && games.some((turn) => textOf(turn) === 'A');
  return games.map((turn) => turn && (groupOf(turn) === group && !isLeftToLeague ? turn : EMPTY));
}

function rowOf(group: FileGroup, of: TeamInWeek, night: BowlerNight): RowToWrite {
  const { bowler, place } = night;
  const name = bowler?.name ?? vacancyName(of.team.name, place);
  return { name, bowler, team: of.team.name, turns: turnsFor(group, of, night) };
}

const isPlainVacancy = ({ bowler, games }: BowlerNight): boolean =>
  !bowler && games.every((turn) => textOf(turn) === 'V');

/**
 * Above a substitute stands the one whom they replace, with a dash for each game, since an empty row alone would follow the
 * roster. A vacancy that a short roster leaves gets no row, so that a bowler who joins takes it.
 */
function statingRows(group: FileGroup, of: TeamInWeek, lineup: Lineup): RowToWrite[] {
  const { read, team } = of;
  const { league, week } = read;
  const expected = expectedBowlers(league, week, team);
  const benched = new Set(expected.filter((bowler) => !lineup.some((night) => night.bowler === bowler)));
  const places = groupBy(inOrderOfPlaces(lineup), ({ place }) => place);
  const ofSubstitutes = [...places.keys()].filter(
    (place) => place < league.lineup && places.get(place)?.every(({ substitute }) => substitute),
  );
  const replaced = new Map<number, Bowler | undefined>();
  const replace = (place: number, bowler: Bowler | undefined) => {
    replaced.set(place, bowler);
    if (bowler) benched.delete(bowler);
  };
  const listedIn = (place: number) =>
    lineupIn(read, team).find(
      (night) => night.place === place && night.bowler && benched.has(night.bowler),
    ) ??
    read.rows.find(
      (row) => row.team === team && row.place === place && row.bowler && benched.has(row.bowler),
    );
  for (const place of ofSubstitutes) replace(place, listedIn(place)?.bowler);
  for (const place of ofSubstitutes) if (!replaced.get(place)) replace(place, [...benched][0]);

  const areOpenPlaces =
    benched.size === 0 && lineup.filter(isPlainVacancy).length <= openPlaces(league, team, week.number);
  return [...places].flatMap(([place, nights]) => {
    const bowler = replaced.get(place);
    const turns = range(week.games).map(() => undefined);
    const ofReplaced = {
      name: bowler?.name ?? vacancyName(team.name, place),
      bowler,
      team: team.name,
      turns,
    };
    const written = nights.filter((night) => !areOpenPlaces || !isPlainVacancy(night));
    const rows = [
      ...(replaced.has(place) ? [ofReplaced] : []),
      ...written.map((night) => rowOf(group, of, night)),
    ];
    return rows.map((row) => ({
      ...row,
      lanes: lanesOf(of),
      place: place < league.lineup ? place : undefined,
    }));
  });
}

/** In the team's own files they state its places. In any other, such as that of a pre-bowl, they only hold scores. */
export function rowsFor(group: FileGroup, of: TeamInWeek, lineup: Lineup): RowToWrite[] {
  if (group === homeGroupOf(of.read, of.team)) return statingRows(group, of, lineup);
  return lineup.map((night) => rowOf(group, of, night)).filter(({ turns }) => turns.some(textOf));
}

/** The scores in these files that fit no lineup. They are written as they came, so that their errors stay to be seen. */
export function leftOverRows(read: WeekInProgress, group: FileGroup, files: readonly string[]): RowToWrite[] {
  const nights = [...read.lineups.values()].flat();
  const placed = new Set(nights.flatMap(({ games }) => games));
  const absences = new Set(
    nights
      .filter(({ games }) => games.some((turn) => /^a/i.test(textOf(turn))))
      .map(({ bowler }) => bowler?.name),
  );
  return group.players.flatMap((player) => {
    // An absence that two files have counts once.
    const isRepeat = (played: Played) =>
      !isGame(played) && played.kind === 'absent' && absences.has(player.name);
    const left = playedBy(player).filter(
      (played) => files.includes(played.file) && !placed.has(played) && !isRepeat(played),
    );
    const inGames = (some: readonly Played[]) => placeGames(player.name, some, read.week.games);
    return groupsOf(left, (played) => factsOf(played, player).team).flatMap((own) => {
      const together = inGames(own);
      const rows = isFault(together) ? own.map((played) => [played]) : [together];
      return rows.map((turns) => ({ name: player.name, team: factsOf(own[0], player).team ?? '', turns }));
    });
  });
}
