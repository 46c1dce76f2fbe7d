// The teams' part of the standings sheet: their places, who has won what, and the chart of points.
import type { MatchResult } from '../../league/match-result.js';
import { hasPlayoffs, type Segment, type Team, WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { championOf, weekForFirstPlace } from '../../league/tables/final-order.js';
import {
  firstWeekOf,
  segmentIsOver,
  segmentsBegun,
  segmentShown,
  type Standing,
  standingsOf,
  winnersOf,
} from '../../league/tables/standings.js';
import { usualStrength } from '../../league/tables/upcoming.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { allOf, capitalised, namesIn, pointsText } from '../../text.js';
import { type Chart, notes, type Section, strongNotes, type Table } from '../document.js';
import { figure, group, minorFigure, tableOf, word } from '../table.js';
import { correctionsNote } from './corrections.js';
import { linked } from './pages.js';
import { outstandingNotes, pointsCell, teamWord } from './parts.js';
import { headingOfPins } from './since-joining.js';

interface Winner {
  readonly titles: readonly string[];
  /** Several are a tie. */
  readonly teams: readonly Team[];
}

const TOP_OF_THE_TABLE = "Top of the season's standings";

/** The champion comes first, and is not called the season's winner as well. No other team is called that either. */
function winnersSoFar(season: Season): Winner[] {
  const champion = championOf(season);
  const isTheSeasonAll = season.league.segments.length === 0 && !hasPlayoffs(season.league);
  const places = [...segmentsBegun(season), WHOLE_SEASON].flatMap((segment) =>
    winnersOf(season, segment).map(({ division, teams, byRollOff }) => {
      const isOfTheSeason = segment === WHOLE_SEASON;
      const isChampionship =
        isOfTheSeason &&
        !division &&
        teams.length === 1 &&
        teams[0] === champion &&
        !weekForFirstPlace(season)?.playoff;
      const name = isOfTheSeason && !isTheSeasonAll ? TOP_OF_THE_TABLE : segment.name;
      const title = isChampionship ? 'Champion' : [name, division].filter(Boolean).join(', ');
      return { title: title + (byRollOff ? ' (by a roll-off)' : ''), teams, isChampionship };
    }),
  );
  const crown = places.find(({ isChampionship }) => isChampionship);
  const first = crown ?? (champion && { title: 'Champion', teams: [champion] });
  const all = [first ?? [], places.filter((place) => place !== crown)].flat();
  const keyOf = ({ title, teams }: (typeof all)[number]) =>
    title.startsWith(TOP_OF_THE_TABLE) ? title : teams.map(({ number }) => number).join();
  return groupsOf(all, keyOf).map((own) => ({
    titles: own.map(({ title }) => title),
    teams: own[0]?.teams ?? [],
  }));
}

const tieBetween = (teams: readonly Team[]): string => `a tie for first between ${allOf(namesIn(teams))}`;

function verdictOn({ titles, teams }: Winner): string {
  const [title = '', ...others] = titles;
  const name = teams[0]?.name;
  if (title.startsWith('Champion'))
    return `${title}: ${name}.${others.length > 0 ? ` Also first in: ${others.join('; ')}.` : ''}`;
  if (title.startsWith(TOP_OF_THE_TABLE)) return `${title}: ${allOf(namesIn(teams))}.`;
  return `${titles.join('; ')}: ${teams.length > 1 ? tieBetween(teams) : `first place to ${name}`}.`;
}

function noChampionYet(season: Season): string | false {
  const isAwaited = !championOf(season) && segmentIsOver(season, WHOLE_SEASON);
  const by =
    weekForFirstPlace(season)?.playoff && season.next
      ? 'The playoffs decide that.'
      : 'A roll-off or a playoff can decide that.';
  return isAwaited && `There is no champion yet. ${by}`;
}

/** None before any segment is over. */
export function winnersSection(season: Season): Section | undefined {
  const winners = winnersSoFar(season);
  const table = tableOf(winners, [
    word('Title', ({ titles }) => titles.join('; ')),
    word(teamWord(season.league), ({ teams }) =>
      teams.length === 1 && teams[0] ? linked(teams[0]) : capitalised(tieBetween(teams)),
    ),
  ]);
  const blocks = [table, ...notes(noChampionYet(season))];
  return winners.length > 0 ? { name: 'Winners', heading: 'Winners', blocks } : undefined;
}

const MOST_LINES_IN_A_CHART = 8;

const hasUnearned = ({ unearned }: Standing): boolean => unearned > 0;
const NOT_EARNED = '"Not earned" points had no opponent, and the score fell short. Nobody gets them.';

/** The points of the other segments, and of the season, stand beside those of the current one. */
export function standingsTable(season: Season, segment: Segment): Table {
  const { league, number } = season;
  const ranked = standingsOf(season, segment);
  const divisions = groupBy(ranked, ({ team }) => team.division);
  const standings = [...new Set(league.teams.map(({ division }) => division))].flatMap(
    (division) => divisions.get(division)?.sort((a, b) => a.divisionPlace - b.divisionPlace) ?? [],
  );
  const isCurrent = segment === segmentShown(season);
  const earlier = segmentsBegun(season).filter((each) => isCurrent && each !== segment);
  const wonIn = (other: Segment) => {
    const points = new Map(standingsOf(season, other).map(({ team, won }) => [team, pointsCell(won)]));
    return minorFigure(other.name, ({ team }: Standing) => points.get(team));
  };
  const hasHandicap = season.rulesSoFar.some(({ handicap }) => handicap);
  const strengths = new Map(league.teams.map((team) => [team, usualStrength(season, team)]));
  return tableOf<Standing>(standings, [
    league.teams[0]?.division !== undefined && group('Division', ({ team }) => team.division),
    figure('Place', ({ divisionPlace }) => divisionPlace),
    word(teamWord(league), ({ team }) =>
      linked(team, team.left < (season.next?.number ?? number) ? ' (left)' : ''),
    ),
    minorFigure('No.', ({ team }) => team.number),
    figure('Won', ({ won }) => pointsCell(won)),
    figure('Lost', ({ lost }) => pointsCell(lost)),
    standings.some(hasUnearned) && figure('Not earned', ({ unearned }) => pointsCell(unearned)),
    (league.standings.by === 'percentage' ? figure : minorFigure)('% won', ({ percentage: value }) =>
      value === null ? '' : { text: value.toFixed(1), value },
    ),
    ...(earlier.length > 0 ? [...earlier, WHOLE_SEASON].map(wonIn) : []),
    isCurrent && minorFigure(league.singles ? 'Avg' : 'Team avg', ({ team }) => strengths.get(team)?.average),
    isCurrent &&
      ![undefined, 'difference'].includes(season.nextRules.handicap?.by) &&
      minorFigure(league.singles ? 'Hdcp' : 'Team hdcp', ({ team }) => strengths.get(team)?.handicap),
    minorFigure(
      headingOfPins(hasHandicap ? 'Scratch pins' : 'Pins', 'scratchPins', league),
      ({ scratchPins }) => scratchPins,
    ),
    hasHandicap && minorFigure(headingOfPins('Hdcp pins', 'pins', league), ({ pins }) => pins),
  ]);
}

/** The matches of earlier weeks that were bowled since the night before the last, and so have moved the totals. */
function makeUpsSinceLastSheet({ results, weeks, number }: Season): string[] {
  const lastSheet = weeks.at(-2)?.date ?? '';
  const isNew = ({ match }: MatchResult) =>
    match.week < number &&
    (match.bowled ?? '') > lastSheet &&
    (match.bowled ?? '') > (weeks.find((week) => week.number === match.week)?.date ?? '');
  return results.filter(isNew).map(({ match, sides }) => {
    const points = sides.map(({ team, won }) => `${team.name} ${pointsText(won)}`).join(', ');
    return `Week ${match.week} now includes a make-up of ${match.bowled}: ${points}.`;
  });
}

export function standingsSection(season: Season, corrections: readonly string[] = []): Section {
  const segment = segmentShown(season);
  const table = standingsTable(season, segment);
  const winners = strongNotes(
    [...winnersSoFar(season).map(verdictOn), noChampionYet(season)].filter(Boolean).join(' '),
  );
  const blocks = [
    ...strongNotes(season.week?.note),
    table,
    ...winners,
    ...notes(standingsOf(season, segment).some(hasUnearned) && NOT_EARNED),
    ...notes(makeUpsSinceLastSheet(season).join(' ')),
    ...correctionsNote(corrections),
    ...outstandingNotes(season),
  ];
  return {
    name: 'Standings',
    heading: segment === WHOLE_SEASON ? 'Standings' : `Standings: ${segment.name}`,
    blocks,
  };
}

/**
 * None until a segment has two weeks to compare. A large league gets a small plot for each team, since many lines
 * cannot be told apart without colour.
 */
export function pointsSection(season: Season): Section | undefined {
  const segment = segmentShown(season);
  const standings = standingsOf(season, segment);
  const firstWeek = Math.max(firstWeekOf(season.league, segment), season.league.firstWeek);
  const lastWeek = Math.min(season.number, segment.to);
  if (lastWeek <= firstWeek) return undefined;
  const chart: Chart = {
    kind: 'chart',
    caption: 'Points by week',
    stepName: 'Week',
    steps: range(lastWeek + 1).slice(firstWeek - 1),
    apart: standings.length > MOST_LINES_IN_A_CHART,
    bottom: 0,
    top: Math.max(...standings.map(({ won }) => won)),
    optional: true,
    lines: standings.map(({ team, wonByWeek }) => ({
      label: team.name,
      values: wonByWeek.slice(firstWeek - 1),
      look: team.number - 1,
    })),
  };
  return { name: 'Charts', blocks: [chart] };
}
