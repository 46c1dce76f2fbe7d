// A week as a form: the league's places with their scores and gaps, and the totals that those make so far.
import { hasFrames, inOrderOfPlaces, isPrebowled, textOf } from '../../league/edit/lineup.js';
import { entryOf, ownFilesOf } from '../../league/edit/week-files.js';
import { locate } from '../../league/files.js';
import { illegalLineupsIn, isDecided, scoreMatch, type Side } from '../../league/match-result.js';
import type { Match, Team } from '../../league/model.js';
import { type BowlerNight, isGap, isPlayed } from '../../league/results/bowler-nights.js';
import { isStillPostponed, lacksScores, sidesOfMatch } from '../../league/results/index.js';
import { matchCounts } from '../../league/results/week-state.js';
import { enteredIn, gapsInWords, hasGaps, type TeamLineup } from '../../league/results/whole-lineup.js';
import { averageInForce, type AverageOf } from '../../league/scored-nights.js';
import { homeGroupOf, lineupIn, unreadFileIn, type WeekInProgress } from '../../league/week-in-progress.js';
import { range, sum } from '../../lists.js';
import { hasWon } from '../../match/index.js';
import { pointsText } from '../../text.js';

/** One game of one place. */
export interface ScoreBox {
  readonly text: string;
  /** It has no score. With a text, that is none. */
  readonly isGap: boolean;
  readonly hasFrames: boolean;
  readonly isPrebowled: boolean;
  /** Its place has won the bowlers' point for this game, or half of it. */
  readonly point?: 'won' | 'split';
}

export interface NightForm {
  readonly place: number;
  /** None for a vacancy. */
  readonly name?: string;
  readonly isSubstitute: boolean;
  readonly average?: number;
  readonly handicap?: number;
  /** For each game; nothing where somebody else has the place. */
  readonly boxes: readonly (ScoreBox | undefined)[];
  readonly series?: number;
  /** For the series, on the last night of its place. */
  readonly point?: ScoreBox['point'];
}

/** A game, or the series. A figure is left out until there is something to show. */
export interface TotalsForm {
  readonly scratch?: number;
  readonly handicap?: number;
  readonly total?: number;
  /** The scratch pins that earn the point, where there is no opponent. */
  readonly toBeat?: number;
  /** Once it is decided, the bowlers' among them. */
  readonly points?: number;
  readonly isWon: boolean;
  readonly onPaper: string;
}

export interface TeamForm {
  readonly name: string;
  readonly number: number;
  readonly nights: readonly NightForm[];
  /** For each game, and last for the series. */
  readonly totals: readonly TotalsForm[];
  /** Something has been typed for it, other than a pre-bowl. */
  readonly hasScores: boolean;
  readonly hasGaps: boolean;
  /** A file of its scores that cannot be read. */
  readonly unreadFile?: string;
}

export interface MatchForm {
  readonly match: Match;
  /** Those that are to bowl, and any other that has scores. */
  readonly teams: readonly TeamForm[];
  /** Each team's points, once all are decided. */
  readonly result?: string;
  /** Why games that have scores count for nothing. */
  readonly remarks: readonly string[];
  /** For each team whose gaps keep the match from counting, what it lacks. */
  readonly missing: readonly string[];
}

export interface WeekForm {
  readonly matches: readonly MatchForm[];
  /** Its files other than the form's own. */
  readonly otherFiles: readonly string[];
}

/** In force on a match's day, by the bowler's name. */
export type Averages = ReadonlyMap<string, number | null>;

/** The season that gave them may not yet know a new name, or a new bowler. */
const inForceBy =
  (averages: Averages | undefined, { league }: WeekInProgress): AverageOf =>
  (bowler) => {
    const known = [bowler.name, ...bowler.formerly].find((name) => averages?.has(name));
    return known === undefined
      ? averageInForce(bowler, bowler.carried, league)
      : (averages?.get(known) ?? null);
  };

interface ScoredSide {
  readonly side: Side;
  /** For each game, and last for the series: no score to come can change who wins it. */
  readonly decided: readonly boolean[];
}

function pointIn({ side, decided }: ScoredSide, place: number, game: number): ScoreBox['point'] {
  const point = side.points.find((each) => each.place === place && each.game === game);
  if (!decided[game] || !point?.won) return undefined;
  return point.lost > 0 ? 'split' : 'won';
}

function nightFormOf(night: BowlerNight, scored: ScoredSide, read: WeekInProgress): NightForm {
  const { place, bowler, games } = night;
  const own = scored.side.lineup.find((each) => each.place === place && each.bowler === bowler);
  const pins = games.flatMap((turn, game) => (isPlayed(turn) ? (own?.scores[game]?.pins ?? []) : []));
  return {
    place,
    name: bowler?.name,
    isSubstitute: night.substitute,
    average: own?.average ?? undefined,
    handicap: own?.handicap ?? undefined,
    boxes: games.map(
      (turn, game) =>
        turn && {
          text: textOf(turn),
          isGap: isGap(turn),
          hasFrames: hasFrames(turn),
          isPrebowled: isPrebowled(read, turn),
          point: pointIn(scored, place, game),
        },
    ),
    series: pins.length > 0 ? sum(pins) : undefined,
    point: games.at(-1) && pointIn(scored, place, games.length),
  };
}

function totalsFormOf({ side, decided }: ScoredSide, read: WeekInProgress, match: Match): TotalsForm[] {
  const games = range(read.week.games);
  const lineup = lineupIn(read, side.team);
  const begun = games.filter((game) => lineup.some((night) => night.bowler && isPlayed(night.games[game])));
  // A newcomer with no game yet has no average, and so the team has neither a handicap nor a score to beat.
  const hasAverages = side.lineup.every(({ average }) => average !== null);
  const { paper } = entryOf(read, side.team);
  return [...games.map((game) => [game]), games].map((span, at) => {
    const added = (figures: readonly number[] | undefined, some: readonly number[]) =>
      figures?.length && some.length > 0 ? sum(some.map((game) => figures[game] ?? 0)) : undefined;
    const bowled = span.filter((game) => begun.includes(game));
    const points = side.points.filter(({ game }) => game === at).map(({ won }) => won);
    return {
      scratch: added(side.scratch, bowled),
      handicap: hasAverages ? added(side.handicap, bowled) : undefined,
      total: hasAverages ? added(side.totals, bowled) : undefined,
      toBeat: hasAverages ? added(side.targets, span) : undefined,
      points: decided[at] && !match.points && points.length > 0 ? sum(points) : undefined,
      isWon: (decided[at] ?? false) && hasWon(side, at),
      onPaper: paper[at] ?? '',
    };
  });
}

function hasScoresIn(read: WeekInProgress, team: Team): boolean {
  const turns = lineupIn(read, team).flatMap(({ bowler, games }) => (bowler ? games : []));
  return turns.some(
    (turn) => textOf(turn) !== '' && turn?.file !== read.league.file && !isPrebowled(read, turn),
  );
}

/** "Reds: Ann's game 2". */
export const missingIn = ({ team, lineup }: TeamLineup): string =>
  `${team.name}: ${enteredIn(lineup).length > 0 ? gapsInWords(lineup) : 'all scores'}`;

function matchFormOf(match: Match, read: WeekInProgress, averages: Averages | undefined): MatchForm {
  const { league, week } = read;
  const inForceOf = inForceBy(averages, read);
  const lineups = match.teams.map((team) => ({
    team,
    lineup: lineupIn(read, team),
    fielded: team !== match.forfeit,
  }));
  const { sides } = scoreMatch({ match, week, sides: lineups }, inForceOf, league);
  const bowling = sides.filter(({ team }) => team !== match.forfeit);
  const decided = range(week.games + 1).map((game) =>
    bowling.every((side) => isDecided(side, game, inForceOf)),
  );
  const hasScores = match.teams.some((team) => hasScoresIn(read, team));
  const isToBowl = (team: Team) => team !== match.forfeit && (hasScores || !isStillPostponed(match));
  const teams = sides
    .filter(({ team }) => isToBowl(team) || hasScoresIn(read, team))
    .map((side): TeamForm => {
      const { team } = side;
      const scored = { side, decided };
      return {
        name: team.name,
        number: team.number,
        nights: inOrderOfPlaces(lineupIn(read, team)).map((night) => nightFormOf(night, scored, read)),
        totals: totalsFormOf(scored, read, match),
        hasScores: hasScoresIn(read, team),
        hasGaps: hasGaps(lineupIn(read, team)),
        unreadFile: unreadFileIn(homeGroupOf(read, team)),
      };
    });

  // A week that has not begun lacks what it will lack once it has.
  const state = read.state === 'open' ? 'bowled' : read.state;
  const isDue = !isStillPostponed(match) && matchCounts(match, state, hasScores);
  const isOver = decided.every(Boolean) && !isStillPostponed(match);
  return {
    match,
    teams,
    result: isOver ? sides.map(({ team, won }) => `${team.name} ${pointsText(won)}`).join(', ') : undefined,
    remarks: hasScores ? illegalLineupsIn({ match, sides }, (game) => decided[game] ?? false) : [],
    missing: isDue ? sidesOfMatch(match, state, read).filter(lacksScores).map(missingIn) : [],
  };
}

/** A form that was made before, and the week that it was made of. */
export interface Drawn {
  readonly read: WeekInProgress;
  readonly averagesOf: ReadonlyMap<number, Averages>;
  readonly form: WeekForm;
}

/** `averagesOf` has those of each match, by the number of its first team. A match that is as it was `before` keeps its form. */
export function weekFormOf(read: WeekInProgress, averagesOf: Drawn['averagesOf'], before?: Drawn): WeekForm {
  const own = ownFilesOf(read);
  const paths = read.groups.flatMap(({ named }) => named.map(({ path }) => locate(read.league.file, path)));
  const isAsBefore = ({ teams }: Match) =>
    before?.averagesOf === averagesOf &&
    teams.every((team) => read.lineups.get(team) === before.read.lineups.get(team));
  const matches = read.week.matches.map((match, at) => {
    const kept = isAsBefore(match) ? before?.form.matches[at] : undefined;
    return kept ?? matchFormOf(match, read, averagesOf.get(match.teams[0]?.number ?? 0));
  });
  return { matches, otherFiles: paths.filter((path) => !own.includes(path)) };
}
