// What a secretary's slip leaves behind in a season that otherwise adds up.
import { placeOf } from '../../read/players.js';
import type { Fault } from '../../errors.js';
import { groupBy, range } from '../../numbers.js';
import { count } from '../../text.js';
import { type MatchResult, presentIn, sidesOf } from '../match/index.js';
import { bowledPins, type Outing } from '../match/outing.js';
import { inLeagueFile, type League } from '../model.js';

/** A last digit dropped leaves a tenth of a game, and a first one 100 pins less. Real games go down to 40%. */
const FAR_BELOW = [
  { share: 1 / 3, pins: 30 },
  { share: 1 / 2, pins: 80 },
];
/** So many bowlers do not repeat a whole night by chance. */
const MOST_CHANCE_REPEATS = 3;

const CONFIRM = 'add "confirmed: true" to the week';

function* lowGames(outing: Outing): Generator<Fault> {
  const pins = bowledPins(outing);
  const allZeros = pins.every((score) => score === 0);
  const usual = outing.average ?? 0;
  const isLow = (score: number) =>
    score === 0 || FAR_BELOW.some(({ share, pins }) => score < share * usual && score <= usual - pins);
  const low = outing.games.find(
    (game) => game && isLow(game.score) && game.frames.length === 0 && (allZeros || !game.confirmed),
  );
  if (!low) return;
  const message = `${outing.bowler?.name} has a game of ${low.score}${usual > 0 ? `, on an average of ${usual}` : ''}`;
  yield {
    code: 'doubtful-entry',
    ...placeOf(low),
    message,
    hint: `Correct it, or put A for an absence. If it was bowled, ${allZeros ? CONFIRM : 'give the row a Series cell'}.`,
  };
}

/** The week's file may have been written before the transfer was. */
function* outdatedTeam(
  { memberships }: League,
  { bowler, team, week, substitute, games }: Outing,
): Generator<Fault> {
  const own =
    substitute && !week.substitutes.some((each) => each.bowler === bowler)
      ? memberships.filter((each) => each.bowler === bowler)
      : [];
  const joined = own.find(({ from }) => from === week.number)?.team;
  const game = games.find(Boolean);
  if (!joined || !game || !own.some((each) => each.team === team)) return;
  const message = `${bowler?.name} is on ${joined.name} from this week, but is read as a substitute for ${team.name}`;
  yield {
    code: 'doubtful-entry',
    ...placeOf(game),
    message,
    hint: `Correct the Team cell. If it is right, ${CONFIRM}.`,
  };
}

function* shortLineups(league: League, { match, week, sides }: MatchResult): Generator<Fault> {
  if (week.rules.legalLineup !== undefined || match.points) return;
  for (const { team, outings, totals } of sides) {
    const fewest = Math.min(...range(week.games).map((game) => presentIn(outings, game)));
    if (totals.length === 0 || 2 * fewest >= league.lineup) continue;
    const message = `${team.name}, week ${week.number}: with ${count(fewest, 'bowler')} of ${league.lineup} present, the team can still win points`;
    const hint = `Add "legalLineup: ${Math.ceil(league.lineup / 2)}" to the league to forfeit such games, or "legalLineup: 0" to allow them.`;
    yield { code: 'doubtful-entry', ...inLeagueFile(league, match.line), message, hint };
  }
}

function* copiedWeeks(outings: readonly Outing[]): Generator<Fault> {
  /** The weeks in which each bowler had each row of scores. */
  const seen = new Map<string, number[]>();
  const bowled = outings
    .filter((outing) => bowledPins(outing).length > 0)
    .sort((a, b) => a.week.number - b.week.number);
  for (const [week, night] of groupBy(bowled, (outing) => outing.week)) {
    const repeats = night.flatMap((outing) => {
      const key = `${outing.bowler?.name}\t${bowledPins(outing).join()}`;
      const earlier = seen.get(key) ?? [];
      seen.set(key, [...earlier, week.number]);
      return earlier.map((number) => ({ number, outing }));
    });
    for (const [number, same] of groupBy(repeats, (repeat) => repeat.number)) {
      const whole = same.length === night.length && night.flatMap(bowledPins).length > 2;
      const many = same.filter(({ outing }) => bowledPins(outing).length > 2).length > MOST_CHANCE_REPEATS;
      const first = same[0]?.outing.games.find(Boolean);
      if (week.confirmed || !first || !(whole || many)) continue;
      const message = `week ${week.number} has the same scores as week ${number}${whole ? '' : ` for ${count(same.length, 'bowler')}`}`;
      yield {
        code: 'repeated-results',
        ...placeOf(first),
        message,
        hint: `Put this week's scores in the file. If they are right, ${CONFIRM}.`,
      };
      break;
    }
  }
}

export function* doubtsAbout(league: League, results: readonly MatchResult[]): Generator<Fault> {
  const outings = sidesOf(results).flatMap((side) => side.outings);
  for (const outing of outings)
    if (!outing.week.confirmed) yield* [...lowGames(outing), ...outdatedTeam(league, outing)];
  for (const result of results) yield* shortLineups(league, result);
  yield* copiedWeeks(outings);
}
