// A day is one night, unless a bowler has several games at each of two times. Then each session is a night.
import { groupBy } from '../lists.js';
import { minutesOf } from './dates.js';
import { type Facts, playedBy, type Player, type ResultRecord } from './players.js';
import { nightKey } from './table/facts.js';

const minutesIn = (facts: Facts | undefined): number | undefined =>
  facts?.time === undefined ? undefined : minutesOf(facts.time);

const ascending = (times: Iterable<number | undefined>): number[] =>
  [...new Set(times)].filter((time) => time !== undefined).sort((a, b) => a - b);

/** From one time at which a bowler has several games to their next. */
interface Break {
  readonly day: string;
  readonly from: number;
  readonly to: number;
}

function* breaksOf(player: Player): Generator<Break> {
  const facts = playedBy(player).flatMap(({ record }) => (record?.facts?.time ? record.facts : []));
  for (const [day, ofDay] of groupBy(facts, nightKey)) {
    const withSeveralGames = [...groupBy(ofDay, minutesIn)].filter(([, games]) => games.length > 1);
    const times = ascending(withSeveralGames.map(([time]) => time));
    for (const [at, to] of times.slice(1).entries()) yield { day, from: times[at] ?? to, to };
  }
}

/**
 * The times at which the day's sessions begin. Each bowler may have a time of their own, so a session
 * ends only at a pause that is at least half of the one in the shortest break.
 */
function startsOfSessions(times: readonly number[], breaks: readonly Break[]): number[] {
  const pauses = times.map((time, at) => ({ until: time, length: time - (times[at - 1] ?? -Infinity) }));
  const pauseIn = ({ from, to }: Break) =>
    Math.max(...pauses.filter(({ until }) => until > from && until <= to).map(({ length }) => length));
  const shortest = breaks.reduce((least, each) => Math.min(least, pauseIn(each)), Infinity);
  return pauses.filter(({ length }) => length >= shortest / 2).map(({ until }) => until);
}

/** On a day of several sessions, puts the session's time after each row's date. */
export function splitDaysIntoSessions(players: readonly Player[], records: readonly ResultRecord[]): void {
  const timed = records.filter(({ facts }) => facts?.time);
  if (timed.length === 0) return;
  const breaks = groupBy(
    players.flatMap((player) => [...breaksOf(player)]),
    ({ day }) => day,
  );
  for (const [day, ofDay] of groupBy(timed, ({ facts }) => nightKey(facts))) {
    const breaksOfDay = breaks.get(day);
    if (!breaksOfDay) continue;
    const byTime = groupBy(ofDay, ({ facts }) => minutesIn(facts));
    const times = ascending(byTime.keys());
    const starts = startsOfSessions(times, breaksOfDay);
    let date = '';
    for (const time of times) {
      const atThisTime = byTime.get(time) ?? [];
      const first = atThisTime[0]?.facts;
      if (starts.includes(time)) date = [first?.date, first?.time].filter(Boolean).join(' ');
      for (const record of atThisTime) record.facts = { ...record.facts, date };
    }
  }
}
