// What was published stays, unless the secretary takes it back. These faults stop a `publish` that would lose it.
import type { Fault } from '../../errors.js';
import type { Setting } from '../../suggestions.js';
import { allOf, listOf, namesIn, quote } from '../../text.js';
import { factOfMatch, howToConfirm, isConfirmed } from '../confirmations.js';
import { badLineup } from '../faults.js';
import { locate } from '../files.js';
import { inLeagueFile, isRuledOn, type League, type Match, weekFileName, weekNumbered } from '../model.js';
import type { Season } from '../season.js';
import { type Published, type PublishedSide, type Records, sidesInWeek } from './record.js';

const MOST_LISTED = 4;

const sharesNone = (names: readonly string[], others: readonly string[]): boolean =>
  names.length > 0 && !names.some((name) => others.includes(name));

/** Before week 1, a league's made-up names may all be replaced. After it, teams named 1, 2 and 3 could be any league's. */
function isAnotherLeague({ league: was, points }: Published, league: League): boolean {
  const teams = was
    ? namesIn(was.teams)
    : points.flatMap(({ matches }) => matches.flat().map(({ team }) => team));
  const sharesNoTeam = sharesNone(teams, namesIn(league.teams));
  if (points.length === 0) return sharesNoTeam && was?.name !== league.name;
  return sharesNoTeam || sharesNone(namesIn(was?.bowlers ?? []), namesIn(league.bowlers));
}

export function anotherLeague({ file }: League, name?: string): Fault {
  return {
    code: 'published-before',
    file,
    message: `the site is that of another league${name ? `, ${quote(name)}` : ''}, which shares no team with this one`,
    topic: 'anotherLeaguesSite',
    hint: 'Name another folder for the site. If the teams were only renamed, give each "formerly" with its old name.',
    suggestions: [{ does: 'startAfresh', when: "To replace that league's site" }],
  };
}

/** The published teams that have no result in this week now, or all of them if it has lost its games. */
function teamsLostIn(week: number, { before, now }: Records, league: League): string[] {
  const sides = sidesInWeek(now, week);
  const published = sidesInWeek(before, week);
  const teamsOf = (some: readonly PublishedSide[]) => some.map(({ team }) => team);
  // An older record does not say which teams had games, and which only a ruling.
  const withGames = teamsOf(published.filter(({ hasGames = true }) => hasGames));
  const hasLostItsGames =
    published.some(({ hasGames }) => hasGames) && !sides.some(({ hasGames }) => hasGames);
  if (sides.length === 0 || hasLostItsGames) return withGames;
  return withGames.filter((team) => namesIn(league.teams).includes(team) && !teamsOf(sides).includes(team));
}

/** Where a week's scores are looked for. */
function filesOf(league: League, number: number): string[] {
  const week = weekNumbered(league, number);
  if (!week) return [];
  const inFolder = league.resultsFolder ? [`${league.resultsFolder.path}/${weekFileName(number)}*`] : [];
  const own = week.results.length > 0 ? week.results.map(({ path }) => path) : inFolder;
  const ofMatches = week.matches.flatMap(({ results }) => results.map(({ path }) => path));
  return [...own, ...ofMatches].map((path) => locate(league.file, path));
}

function lostWeeks(records: Records, league: League, takenBack: readonly number[]): Fault[] {
  const weeks = records.before.points.map(({ week }) => week).filter((week) => !takenBack.includes(week));
  const lost = weeks.filter((week) => teamsLostIn(week, records, league).length > 0).sort((a, b) => a - b);
  const [first] = lost;
  if (first === undefined) return [];
  const stillCounts = lost.length === 1 && sidesInWeek(records.now, first).some(({ hasGames }) => hasGames);
  const whose = stillCounts ? ` for ${allOf(teamsLostIn(first, records, league))}` : '';
  const message =
    lost.length === 1
      ? `week ${first} was published, but now has no scores${whose}`
      : `weeks ${allOf(lost.map(String))} were published, but now have no scores`;
  const paths = lost.flatMap((week) => filesOf(league, week));
  const hint =
    paths.length > 0
      ? `They were looked for in ${listOf(paths, MOST_LISTED)}. Put them back there.`
      : `${league.file} no longer says where they are. Put back its weeks, and their "results".`;
  const isAllLost = lost.length === records.before.points.length;
  const suggestions: Setting[] = [
    { does: 'takeBack', when: `To take ${lost.length === 1 ? 'it' : 'them'} back on purpose`, weeks: lost },
    ...(isAllLost
      ? [{ does: 'startAfresh', when: 'If this is a new season, to replace the last' } as const]
      : []),
  ];
  return [
    {
      code: 'published-before',
      file: league.file,
      line: weekNumbered(league, first)?.line,
      topic: 'publishedWeekLost',
      keyPath: weekNumbered(league, first)?.keyPath,
      message,
      hint,
      suggestions,
    },
  ];
}

/** An older record shows it only by a week that was published without the match. */
function wasPostponed(match: Match, published: Published): boolean {
  const teams = namesIn(match.teams);
  const stated = published.league?.schedule.find(({ week }) => week === match.week)?.postponed;
  if (published.league) return teams.every((team) => stated?.includes(team));
  const counted = sidesInWeek(published, match.week).map(({ team }) => team);
  return match.results.length === 0 && teams.length > 1 && sharesNone(counted, teams);
}

function undatedMakeUps(before: Published, { league, results }: Season): Fault[] {
  return results.flatMap(({ match, week }) => {
    const fact = factOfMatch(match, 'bowled on the night after all');
    const needsNoDate =
      match.bowled !== undefined || isRuledOn(match) || (!week.date && isConfirmed(week, fact));
    if (needsNoDate || !wasPostponed(match, before)) return [];
    const onItsNight = week.date ? `that is ${week.date}` : `${howToConfirm(week, fact)} instead`;
    return badLineup(
      inLeagueFile(league, match),
      `week ${week.number}: ${namesIn(match.teams).join(' v ')} was published as postponed, and now has scores but no date`,
      `Add "bowled: DATE" to the match, since the averages of that day apply. If it was bowled on its own night after all, ${onItsNight}.`,
      { topic: 'dayOfMakeUp' },
    );
  });
}

function notTakenBack(records: Records, league: League, takenBack: readonly number[]): Fault[] {
  const stillThere = takenBack.filter(
    (week) => sidesInWeek(records.now, week).length > 0 && teamsLostIn(week, records, league).length === 0,
  );
  return stillThere.map((week) => ({
    code: 'unused-option',
    file: league.file,
    message: `week ${week} is not taken back, since it still has scores`,
    topic: 'leagueText',
    hint: `Move ${listOf(filesOf(league, week), MOST_LISTED)} away first.`,
  }));
}

export function lossesOf(records: Records, season: Season, takenBack: readonly number[]): Fault[] {
  const { league } = season;
  if (isAnotherLeague(records.before, league)) return [anotherLeague(league, records.before.league?.name)];
  return [
    ...lostWeeks(records, league, takenBack),
    ...undatedMakeUps(records.before, season),
    ...notTakenBack(records, league, takenBack),
  ];
}
