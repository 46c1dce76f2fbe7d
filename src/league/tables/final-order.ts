// How a season ends: the places that its playoffs decide, the champion, and the final order.
import { type Match, type Team, type Week, WHOLE_SEASON } from '../model.js';
import { isOver, type Season } from '../season.js';
import { contestsOf, standingsOf, winnerOf, winnerOfEveryPart } from './standings.js';

export interface Decision {
  readonly winner: Team;
  readonly loser: Team;
}

export const isBowled = ({ results }: Season, match: Match): boolean =>
  results.some((each) => each.match === match);

/** By points, and then by pins. Nothing until it is bowled, or if it ends level. A team that forfeits has lost. */
export function decisionOf(match: Match, season: Season): Decision | undefined {
  const { teams, forfeit, points } = match;
  if (!isBowled(season, match)) return undefined;
  const winner = forfeit && !points ? teams.find((team) => team !== forfeit) : winnerOf([match], season);
  const loser = teams.find((team) => team !== winner);
  return winner && loser && { winner, loser };
}

export const finalIn = ({ matches }: Week): Match | undefined => matches.find(({ decides }) => decides === 1);

const rollOffOfSeasonIn = (week: Week): Match[] | undefined =>
  week.rollOff === WHOLE_SEASON ? contestsOf(week).get(undefined) : undefined;

/** A playoff that is still to be bowled may yet be given a final, and semi-finals call for one. */
const leavesFirstPlaceOpen = (week: Week, { number }: Season): boolean =>
  week.playoff !== undefined &&
  (week.matches.some(({ semiFinal }) => semiFinal) ||
    (week.number > number && !week.matches.some(({ decides }) => decides)));

/** The last one that has a say in first place. */
export const weekForFirstPlace = (season: Season): Week | undefined =>
  season.league.weeks.findLast(
    (week) => finalIn(week) ?? rollOffOfSeasonIn(week) ?? leavesFirstPlaceOpen(week, season),
  );

/** The winner of the final, or of the season's roll-off. With neither planned, the team that has won all else. */
export function championOf(season: Season): Team | undefined {
  const week = weekForFirstPlace(season);
  if (!week) return winnerOfEveryPart(season);
  const final = finalIn(week);
  if (final) return decisionOf(final, season)?.winner;
  const rollOff = rollOffOfSeasonIn(week);
  return rollOff && winnerOf(rollOff, season);
}

export interface FinalPlace {
  readonly team: Team;
  /** Teams that go by the season, and are level in it on points and pins, share one. */
  readonly place: number;
  /** The week that decided it, and whether the team won then. None for a place that the season's standings give. */
  readonly decided?: { readonly week: Week; readonly hasWon: boolean };
}

/** A later match has the last word, both on its places and on its teams. */
function decidedPlaces(season: Season): FinalPlace[] {
  let places: FinalPlace[] = [];
  function give(place: number, team: Team, decided: FinalPlace['decided']) {
    places = [
      ...places.filter((each) => each.place !== place && each.team !== team),
      { place, team, decided },
    ];
  }
  for (const week of season.weeks) {
    for (const match of week.matches) {
      if (!match.decides) continue;
      const decision = decisionOf(match, season);
      if (!decision) continue;
      give(match.decides, decision.winner, { week, hasWon: true });
      give(match.decides + 1, decision.loser, { week, hasWon: false });
    }
  }
  const champion = championOf(season);
  const week = weekForFirstPlace(season);
  if (champion) give(1, champion, week && { week, hasWon: true });
  // A final that ended level and was rolled off still has its runner-up.
  const finalists = season.weeks.flatMap((each) => finalIn(each) ?? []).at(-1)?.teams ?? [];
  const runnerUp = champion && finalists.includes(champion) && finalists.find((team) => team !== champion);
  if (week?.rollOff && runnerUp) give(2, runnerUp, { week, hasWon: false });
  return places;
}

/** The decided places, and everybody else by the season. Nothing while there is more to bowl. */
export function finalOrderOf(season: Season): FinalPlace[] | undefined {
  if (!isOver(season)) return undefined;
  const decided = decidedPlaces(season);
  const standings = standingsOf(season);
  const others = standings.filter(({ team }) => !decided.some((each) => each.team === team));
  const order: FinalPlace[] = [];
  for (const at of standings.keys()) {
    const given = decided.find(({ place }) => place === at + 1);
    const next = given ? undefined : others.shift();
    const above = order.at(-1);
    const isLevel =
      above &&
      !decided.includes(above) &&
      standings.find(({ team }) => team === above.team)?.place === next?.place;
    if (given) order.push(given);
    else if (next) order.push({ team: next.team, place: isLevel ? above.place : at + 1 });
  }
  return order;
}
