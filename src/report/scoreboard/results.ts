// Who won each game of a match, or why that is not known.
import { groupBy } from '../../lists.js';
import type { Board } from '../../scoreboard/index.js';
import { hasHandicap, type Score } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, Total } from '../../scoreboard/teams.js';
import { allOf, capitalised, count, namesIn } from '../../text.js';
import { type Cell, struckOut, withMark } from '../document.js';
import { INCOMPLETE } from './standings.js';

type Decider = 'scratch' | 'withHandicap';
export type Figure = Decider | 'handicap';

export const deciderOf = ({ hasHandicaps }: Board): Decider => (hasHandicaps ? 'withHandicap' : 'scratch');

export const opponentIn = ({ teams, isMatch }: LaneGroup, team: NightTeam): NightTeam | undefined =>
  isMatch ? teams.find((other) => other !== team) : undefined;

/** Above 0 where ours is the higher; nothing unless both are known and complete. */
function leadOf(ours: Total | undefined, theirs: Total | undefined, figure: Decider): number | undefined {
  const [own, other] = [ours, theirs].map((total) => (total?.incomplete ? null : total?.[figure]));
  return typeof own === 'number' && typeof other === 'number' ? own - other : undefined;
}

function shortageOf(ours: number, theirs: number): string {
  if (ours === 0) return 'are no scores';
  if (ours >= theirs) return 'is a score missing';
  return `${ours === 1 ? 'is' : 'are'} ${count(ours, 'score')} against ${theirs}`;
}

function whyOpen(team: NightTeam, opponent: NightTeam, decider: Decider): string[] {
  const shortGames = [...team.games].flatMap(([number, { scores, isShort }]) => {
    const theirs = opponent.games.get(number)?.scores.length ?? 0;
    return isShort ? { have: shortageOf(scores.length, theirs), game: `game ${number}` } : [];
  });
  const lacking = (lacks: (score: Score) => boolean) => [
    ...new Set(team.series.scores.filter(lacks).map(({ player }) => player)),
  ];
  const noHandicap = lacking((score) => score.pins !== undefined && !hasHandicap(score));
  const shortages = [...groupBy(shortGames, ({ have }) => have)].map(([have, games]) => {
    const which = allOf(games.map(({ game }) => game));
    return `for ${team.name} there ${have} in ${which}`;
  });
  return [
    ...shortages,
    ...lacking(({ pins }) => pins === undefined).map((name) => `no score stands in for ${name}`),
    ...lacking(({ game }) => game?.complete === false).map((name) => `${name} has not finished`),
    ...(decider === 'withHandicap' && noHandicap[0] ? [`there is no handicap for ${allOf(noHandicap)}`] : []),
  ];
}

const reasonsIn = (home: NightTeam, away: NightTeam, decider: Decider): string =>
  [...whyOpen(home, away, decider), ...whyOpen(away, home, decider)].join('; ');

/** Nothing for a match that is decided. */
export function openPartOf([home, away]: readonly NightTeam[], decider: Decider): string | undefined {
  if (!home || !away || leadOf(home.series, away.series, decider) !== undefined) return undefined;
  return `${home.name} v ${away.name} is open: ${reasonsIn(home, away, decider)}.`;
}

/** Each game and the series, with the lead of the team that is named first. */
function contestsOf(home: NightTeam, away: NightTeam, decider: Decider) {
  const games = Array.from(home.games, ([number, total]) => ({
    name: `game ${number}`,
    lead: leadOf(total, away.games.get(number), decider),
  }));
  const series = { name: 'the series', lead: leadOf(home.series, away.series, decider) };
  return games.length > 1 ? [...games, series] : games;
}

/** A tie has no mark, and so could pass for a game with no result. */
export function tiesIn([home, away]: readonly NightTeam[], decider: Decider): string | undefined {
  if (!home || !away) return undefined;
  const tied = namesIn(contestsOf(home, away, decider).filter(({ lead }) => lead === 0));
  return tied.length > 0 ? `${home.name} and ${away.name} tied ${allOf(tied)}.` : undefined;
}

/** "With handicap: Reds won game 1. Game 2 and the series are open: Bo has not finished." */
export function resultOf([home, away]: readonly NightTeam[], decider: Decider): string | undefined {
  if (!home || !away) return undefined;
  const contests = contestsOf(home, away, decider);
  const namesOf = (sign: number | undefined) =>
    namesIn(contests.filter(({ lead }) => (lead && Math.sign(lead)) === sign));
  const outcomes = [
    { outcome: `${home.name} won`, names: namesOf(1) },
    { outcome: 'they tied', names: namesOf(0) },
    { outcome: `${away.name} won`, names: namesOf(-1) },
  ].flatMap(({ outcome, names }) => (names.length > 0 ? `${outcome} ${allOf(names)}` : []));
  const reasons = reasonsIn(home, away, decider);
  if (outcomes.length === 0) return `No result: ${reasons}.`;
  const open = namesOf(undefined);
  const decided = `${decider === 'withHandicap' ? 'With handicap' : 'Result'}: ${outcomes.join('; ')}.`;
  return open.length === 0 ? decided : `${decided} ${capitalised(allOf(open))} are open: ${reasons}.`;
}

/** Only the figure that decides is marked, and only once it has. */
export function totalCell(ours: Total, theirs: Total | undefined, figure: Figure, decider: Decider): Cell {
  const value = ours[figure];
  if (value === null || ours.scores.every(({ pins }) => pins === undefined)) return '';
  if (ours.dropped) return struckOut(value);
  if (figure === 'handicap') return value;
  if (ours.incomplete) return value + INCOMPLETE;
  return withMark(value, figure === decider && (leadOf(ours, theirs, decider) ?? 0) > 0 ? 'won' : undefined);
}
