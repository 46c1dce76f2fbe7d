// What was read to a scoreboard.
import { groupsOf } from '../lists.js';
import type { Problems } from '../problems.js';
import { type Checks, CHECKS_WITH_AVERAGES, DEFAULT_CHECKS } from '../read/checks/index.js';
import { nameKey } from '../read/names.js';
import type { Reading } from '../read/reading.js';
import { seriesOf } from '../scoring/frames.js';
import { handicapOf, type HandicapRule } from '../scoring/handicap.js';
import type { Scoring } from '../scoring/rack.js';
import { ranked } from '../scoring/statistics.js';
import { entrantsOf } from './from-files.js';
import { oddHandicaps } from './odd-handicaps.js';
import { type ContestOptions, handicapRuleOf, missingFigures, type Ranking } from './options.js';
import {
  byNight,
  divisionOf,
  type Entrant,
  handicapSeriesOf,
  hasHandicap,
  type NightLabel,
} from './scores.js';
import { type TeamNight, teamNightOf, type TeamSeries, teamSeriesOf } from './teams.js';
import { agreedTitle } from './title.js';

/** What some files hold, before it is ranked or handicapped. */
export interface Results {
  readonly scoring: Scoring;
  readonly title?: string;
  /** In the file's order. */
  readonly entrants: readonly Entrant[];
}

const CHECKS_WITH_HANDICAPS: Checks = {
  ...DEFAULT_CHECKS,
  ofReading: [...DEFAULT_CHECKS.ofReading, oddHandicaps],
};

export const checksFor = ({ handicap }: ContestOptions): Checks =>
  handicap === undefined ? CHECKS_WITH_HANDICAPS : CHECKS_WITH_AVERAGES;

/** Nothing if the files have an error, or lack what the contest needs. */
export function resultsOf(
  reading: Reading,
  options: ContestOptions,
  problems: Problems,
): Results | undefined {
  if (problems.counts.error > 0) return undefined;
  const entrants = entrantsOf(reading);
  for (const fault of missingFigures(entrants, options))
    problems.report({ ...fault, file: fault.file ?? reading.files[0]?.name });
  if (problems.counts.error > 0) return undefined;
  return { scoring: reading.scoring, title: agreedTitle(reading.files), entrants };
}

/** One who lacks the figure that is ranked has no place, and comes last. */
export type Placed<Item> = Item & { readonly place?: number | null };

export interface Board {
  readonly rankBy?: Ranking;
  /** Those who bowled, in the order of their places. */
  readonly players: readonly Placed<Entrant>[];
  /** In the file's order, and with those who have only marked scores. */
  readonly everyone: readonly Entrant[];
  /** They are named in a file, but have no game, and no place on a team. */
  readonly onlyListed: readonly Entrant[];
  /** In the file's order, each with its players in the order of their places in it. */
  readonly divisions: readonly { readonly name: string; readonly players: readonly Placed<Entrant>[] }[];
  readonly inDivision: ReadonlyMap<string, Placed<{ readonly name: string }>>;
  readonly nights: readonly NightLabel[];
  /** None unless there are teams. */
  readonly teamNights: readonly TeamNight[];
  readonly teams: readonly Placed<TeamSeries>[];
  readonly hasTeams: boolean;
  readonly hasHandicaps: boolean;
}

type Figures = Record<Ranking, number | null>;

export function figuresOfPlayer(player: Entrant): Figures {
  const finished = player.games.filter(({ complete }) => complete);
  return {
    series: seriesOf(player.games),
    handicap: handicapSeriesOf(player),
    average: finished.length > 0 ? seriesOf(finished) / finished.length : null,
  };
}

export const figuresOfTeam = ({ series, handicapSeries, games }: TeamSeries): Figures => ({
  series,
  handicap: handicapSeries,
  average: games.length > 0 ? series / games.length : null,
});

function inOrder<Item extends object>(items: Item[], figuresOf: (item: Item) => Figures, by?: Ranking) {
  if (!by) return items;
  const entries = items.map((item) => ({ item, figure: figuresOf(item)[by] }));
  return ranked(entries, (a, b) => (b.figure ?? -Number.MAX_VALUE) - (a.figure ?? -Number.MAX_VALUE)).map(
    ({ item, figure, place }) => ({ ...item, place: figure === null ? null : place }),
  );
}

/** The rule replaces any handicap that the file states. A vacancy's score stands in for its average, as in a league. */
function handicapped(player: Entrant, rule: HandicapRule): Entrant {
  const scores = player.scores?.map((score) => {
    const average = score.average ?? (score.kind === 'vacancy' ? score.pins : undefined);
    const handicap = average === undefined ? undefined : handicapOf(average, rule);
    return { ...score, handicap, teamHandicap: undefined };
  });
  return { ...player, scores };
}

export const hasHandicaps = (entrants: readonly Entrant[]): boolean =>
  entrants.some(({ scores }) => scores?.some(hasHandicap));

const hasAnyScore = ({ games, scores = [] }: Entrant): boolean => games.length > 0 || scores.length > 0;

/** For each player's name, their division and their place in it. */
const placesInDivisions = (divisions: Board['divisions']): Board['inDivision'] =>
  new Map(
    divisions.flatMap(({ name, players }) =>
      players.map((player) => [player.name, { name, place: player.place }] as const),
    ),
  );

export function boardOf(entrants: readonly Entrant[], options: ContestOptions): Board {
  const rule = handicapRuleOf(options);
  const rankBy = options.rankBy ?? (options.rank ? 'series' : undefined);
  const scored = entrants.filter(hasAnyScore);
  const everyone = rule ? scored.map((player) => handicapped(player, rule)) : scored;
  const scores = everyone.flatMap((player) => player.scores ?? []);
  const bowlers = everyone.filter(({ games }) => games.length > 0);
  const hasTeams = scores.some(({ team }) => team);
  const scoresByNight = byNight(scores);
  const teamNights = hasTeams ? scoresByNight.map(teamNightOf) : [];
  const divisions = groupsOf(bowlers.filter(divisionOf), (player) => nameKey(divisionOf(player) ?? '')).map(
    (own) => ({
      name: divisionOf(own[0]) ?? '',
      players: inOrder(own, figuresOfPlayer, rankBy),
    }),
  );
  return {
    rankBy,
    everyone,
    onlyListed: entrants.filter((player) => !hasAnyScore(player)),
    players: inOrder(bowlers, figuresOfPlayer, rankBy),
    divisions,
    inDivision: placesInDivisions(divisions),
    nights: scoresByNight.flatMap(([first]) => first?.night ?? []),
    teamNights,
    teams: inOrder(teamSeriesOf(teamNights), figuresOfTeam, rankBy),
    hasTeams,
    hasHandicaps: hasHandicaps(everyone),
  };
}
