// Who won a match, in words; or why that is not known.
import { groupBy } from '../../numbers.js';
import type { Score } from '../../scoreboard/scores.js';
import type { NightTeam, Total } from '../../scoreboard/teams.js';
import { allOf, capitalised, count } from '../../text.js';

export type Decider = 'scratch' | 'withHandicap';

/** Above 0 where ours is the higher; nothing unless both are known and complete. */
export function leadOf(
  ours: Total | undefined,
  theirs: Total | undefined,
  figure: Decider,
): number | undefined {
  const [own, other] = [ours, theirs].map((total) => (total?.incomplete ? null : total?.[figure]));
  return typeof own === 'number' && typeof other === 'number' ? own - other : undefined;
}

function whyOpen(team: NightTeam, opponent: NightTeam, decider: Decider): string[] {
  const shortGames = [...team.games].flatMap(([number, { scores }]) => {
    const theirs = opponent.games.get(number)?.scores.length ?? 0;
    const have = scores.length === 0 ? 'no scores' : `${count(scores.length, 'score')} against ${theirs}`;
    return scores.length < theirs ? { have, game: `game ${number}` } : [];
  });
  const lacking = (lacks: (score: Score) => boolean) => [
    ...new Set(team.scores.filter(lacks).map(({ player }) => player)),
  ];
  const withoutHandicap = lacking(
    ({ pins, handicap }) => decider === 'withHandicap' && pins !== undefined && handicap === undefined,
  );
  return [
    ...Array.from(
      groupBy(shortGames, ({ have }) => have),
      ([have, games]) =>
        `for ${team.name} there ${have.startsWith('1 ') ? 'is' : 'are'} ${have} in ${allOf(games.map(({ game }) => game))}`,
    ),
    ...lacking(({ pins }) => pins === undefined).map((name) => `no score stands in for ${name}`),
    ...lacking(({ game }) => game?.complete === false).map((name) => `${name} has not finished`),
    ...(withoutHandicap.length > 0 ? [`there is no handicap for ${allOf(withoutHandicap)}`] : []),
  ];
}

/** "With handicap: Reds won game 1. Game 2 and the series are open: Bo has not finished." */
export function resultOf([home, away]: readonly NightTeam[], decider: Decider): string | undefined {
  if (!home || !away) return undefined;
  const games = Array.from(home.games, ([number, total]) => ({
    name: `game ${number}`,
    lead: leadOf(total, away.games.get(number), decider),
  }));
  const series = { name: 'the series', lead: leadOf(home.series, away.series, decider) };
  const contests = games.length > 1 ? [...games, series] : games;
  const namesOf = (sign: number | undefined) =>
    contests.flatMap(({ name, lead }) =>
      (lead === undefined ? undefined : Math.sign(lead)) === sign ? name : [],
    );
  const outcomes = [
    { outcome: `${home.name} won`, names: namesOf(1) },
    { outcome: 'they tied', names: namesOf(0) },
    { outcome: `${away.name} won`, names: namesOf(-1) },
  ].flatMap(({ outcome, names }) => (names.length > 0 ? `${outcome} ${allOf(names)}` : []));
  const reasons = [...whyOpen(home, away, decider), ...whyOpen(away, home, decider)].join('; ');
  if (outcomes.length === 0) return `No result: ${reasons}.`;
  const open = namesOf(undefined);
  const decided = `${decider === 'withHandicap' ? 'With handicap' : 'Result'}: ${outcomes.join('; ')}.`;
  return open.length === 0 ? decided : `${decided} ${capitalised(allOf(open))} are open: ${reasons}.`;
}
