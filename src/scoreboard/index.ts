// What was read to a scoreboard.
import { groupsOf } from '../lists.js';
import type { Problems } from '../problems.js';
import { type Checks, checksOfAContest } from '../read/checks/index.js';
import { nameKey } from '../read/names.js';
import type { Reading } from '../read/reading.js';
import { seriesOf } from '../scoring/frames.js';
import { handicapOf, type HandicapRule } from '../scoring/handicap.js';
import type { Scoring } from '../scoring/rack.js';
import { entriesOf, type EntryRules, withBestGames, withTeamsBestGames } from './entries.js';
import { entrantsOf } from './from-files.js';
import { oddHandicaps } from './odd-handicaps.js';
import {
  type ContestOptions,
  handicapRuleOf,
  missingDivisions,
  missingFigures,
  rankingOf,
} from './options.js';
import { allEntriesOf, type Division, type Field, fieldOf, type Figures, type Placed } from './places.js';
import { type Bowled, type Planned, plannedIn, squadsWithGamesToCome } from './progress.js';
import {
  byNight,
  divisionOf,
  type Entrant,
  handicapSeriesOf,
  hasHandicaps,
  isGiven,
  type NightLabel,
  nightName,
  type Score,
  scoresOf,
} from './scores.js';
import {
  divisionsOfTeam,
  scoresOfTeam,
  type TeamNight,
  teamNightOf,
  type TeamSeries,
  teamSeriesOf,
} from './teams.js';
import { agreedTitle } from './title.js';

/** What some files hold, before it is ranked or handicapped. */
export interface Results {
  readonly scoring: Scoring;
  readonly title?: string;
  /** In the file's order. */
  readonly entrants: readonly Entrant[];
  readonly planned?: Planned;
}

export function checksFor({ handicap }: ContestOptions): Checks {
  const worksOutHandicaps = handicap !== undefined;
  const { ofRows, ofReading } = checksOfAContest(worksOutHandicaps);
  return { ofRows, ofReading: worksOutHandicaps ? ofReading : [...ofReading, oddHandicaps] };
}

/** Nothing if the files have an error, or lack what the contest needs. */
export function resultsOf(
  reading: Reading,
  options: ContestOptions,
  problems: Problems,
): Results | undefined {
  if (problems.counts.error > 0) return undefined;
  const entrants = entrantsOf(reading);
  for (const fault of [...missingFigures(entrants, options), ...missingDivisions(entrants, options)])
    problems.report({ ...fault, file: fault.file ?? reading.files[0]?.name });
  if (problems.counts.error > 0) return undefined;
  return {
    scoring: reading.scoring,
    title: agreedTitle(reading.files),
    entrants,
    planned: plannedIn(reading),
  };
}

export interface Board extends EntryRules {
  readonly cut?: number;
  /** It has squads, best games or a cut. */
  readonly isEvent: boolean;
  /** Those who bowled, in the order of their places. */
  readonly players: readonly Placed<Entrant>[];
  /** In the file's order, and with those who have only marked scores. */
  readonly everyone: readonly Entrant[];
  /** They are named in a file, but have no game, and no place on a team. */
  readonly onlyListed: readonly Entrant[];
  readonly divisions: readonly Division<Entrant>[];
  readonly nights: readonly NightLabel[];
  /** None unless there are teams. */
  readonly teamNights: readonly TeamNight[];
  readonly teams: readonly Placed<TeamSeries>[];
  readonly teamDivisions: readonly Division<TeamSeries>[];
  readonly hasTeams: boolean;
  readonly hasHandicaps: boolean;
  /** Only where there are squads or a cut. Elsewhere an empty column is more often a spare one. */
  readonly planned?: Planned;
  /** The squads with games to come. Without squads, one empty name stands for the whole field. */
  readonly toCome: readonly string[];
}

export function figuresOfPlayer(player: Entrant): Figures {
  const finished = player.games.filter(({ complete }) => complete);
  return {
    series: seriesOf(player.games),
    handicap: handicapSeriesOf(player),
    average: finished.length > 0 ? seriesOf(finished) / finished.length : null,
    games: finished.length,
  };
}

export const figuresOfTeam = ({ series, handicapSeries, games }: TeamSeries): Figures => ({
  series,
  handicap: handicapSeries,
  average: games.length > 0 ? series / games.length : null,
  games: games.length,
});

/** The rule replaces any handicap that the file states. A vacancy's score stands in for its average, as in a league. */
function handicapped(player: Entrant, rule: HandicapRule): Entrant {
  const scores = player.scores?.map((score) => {
    const average = score.average ?? (score.kind === 'vacancy' ? score.pins : undefined);
    const handicap = average === undefined ? undefined : handicapOf(average, rule);
    return { ...score, handicap, teamHandicap: undefined };
  });
  return { ...player, scores };
}

const hasAnyScore = ({ games, scores = [] }: Entrant): boolean => games.length > 0 || scores.length > 0;

type Rules = EntryRules & Pick<Board, 'cut'>;

const hasEntries = ({ hasSquads, best }: Rules): boolean => hasSquads || best !== undefined;

function fieldOfPlayers(everyone: readonly Entrant[], rules: Rules): Field<Entrant> {
  const bowlers = everyone.filter(({ games }) => games.length > 0);
  const entered = (player: Entrant) => ({ ...player, entries: entriesOf(player, rules) });
  return fieldOf<Entrant>(hasEntries(rules) ? bowlers.map(entered) : bowlers, {
    ...rules,
    figuresOf: figuresOfPlayer,
    divisionOf,
  });
}

function fieldOfTeams(teamNights: readonly TeamNight[], rules: Rules): Field<TeamSeries> {
  const nightsOfTeams = groupsOf(
    teamNights.flatMap(({ teams }) => teams),
    ({ name }) => nameKey(name),
  );
  const teams = nightsOfTeams.map((nights): Placed<TeamSeries> => {
    const entries = rules.hasSquads ? nights.map((night) => teamSeriesOf([night])) : [teamSeriesOf(nights)];
    return { ...teamSeriesOf(nights), entries: hasEntries(rules) ? entries : undefined };
  });
  // Where a team's bowlers differ, as in mixed doubles, the divisions are only the bowlers'.
  const areMixed = teams.flatMap(allEntriesOf).some((entry) => divisionsOfTeam(entry).length > 1);
  return fieldOf<TeamSeries>(teams, {
    ...rules,
    figuresOf: figuresOfTeam,
    divisionOf: (entry) => (areMixed ? undefined : divisionsOfTeam(entry)[0]),
  });
}

/** `scores` are those of one entry. */
export function bowledIn(scores: readonly Score[]): Bowled {
  const night = scores[0]?.night;
  return {
    squad: night?.squad ? nightName(night) : '',
    games: new Set(scores.filter(isGiven).map((score) => `${score.night.order} ${score.number}`)).size,
    isInAGame: scores.some(({ game }) => game?.complete === false),
  };
}

export function boardOf(
  { entrants, planned }: Pick<Results, 'entrants' | 'planned'>,
  options: ContestOptions,
): Board {
  const { best, cut } = options;
  const handicapRule = handicapRuleOf(options);
  const scored = entrants.filter(hasAnyScore);
  const hasSquads = scored.some(({ scores }) => scores?.some(({ night }) => night.squad));
  const rules = { rankBy: rankingOf(scored, options), best, cut, hasSquads };
  const withHandicaps = handicapRule ? scored.map((player) => handicapped(player, handicapRule)) : scored;
  const everyone = best ? withHandicaps.map((player) => withBestGames(player, rules)) : withHandicaps;
  const scores = everyone.flatMap((player) => player.scores ?? []);
  const hasTeams = scores.some(({ team }) => team);
  const scoresByNight = byNight(best && hasTeams ? withTeamsBestGames(scores, rules) : scores);
  const teamNights = hasTeams ? scoresByNight.map(teamNightOf) : [];
  const players = fieldOfPlayers(everyone, rules);
  const teams = fieldOfTeams(teamNights, rules);
  const isQualifying = hasSquads || cut !== undefined;
  const scoresOfEntries = () =>
    hasTeams
      ? teams.all.flatMap(allEntriesOf).map(scoresOfTeam)
      : players.all.flatMap(allEntriesOf).map(scoresOf);
  return {
    ...rules,
    isEvent: isQualifying || best !== undefined,
    everyone,
    onlyListed: entrants.filter((player) => !hasAnyScore(player)),
    players: players.all,
    divisions: players.divisions,
    nights: scoresByNight.flatMap(([first]) => first?.night ?? []),
    teamNights,
    teams: teams.all,
    teamDivisions: teams.divisions,
    hasTeams,
    hasHandicaps: hasHandicaps(everyone),
    planned: isQualifying ? planned : undefined,
    toCome: isQualifying ? squadsWithGamesToCome(scoresOfEntries().map(bowledIn), planned) : [],
  };
}
