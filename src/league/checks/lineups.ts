// Lineups that add up, but are more likely a slip than a night's bowling.
import type { Fault } from '../../errors.js';
import { groupsOf, range } from '../../lists.js';
import { isPresent, presentIn } from '../../match/lineup.js';
import { hasBowlerPoints } from '../../match/rules.js';
import { count } from '../../text.js';
import { badLineup, confirming, doubt, settingKey, TO_CONFIRM } from '../faults.js';
import { nightsIn, type Side } from '../match-result.js';
import { inLeagueFile, isSetApart, rosterOf } from '../model.js';
import { type ScoredNight } from '../scored-nights.js';
import type { CheckedSeason } from './check.js';

const hasBowled = ({ games }: ScoredNight): boolean => games.some(Boolean);

/** A substitute whom only the Team cell makes one. */
const isUnannounced = (night: ScoredNight): boolean =>
  night.substitute &&
  hasBowled(night) &&
  !night.week.confirmed &&
  !night.week.substitutes.some(({ bowler }) => bowler === night.bowler);

const bowlsIn = (side: Side | undefined, { bowler }: ScoredNight): boolean =>
  side?.lineup.some((other) => other.bowler === bowler && hasBowled(other)) ?? false;

export function* onBothSides({ results }: CheckedSeason): Generator<Fault> {
  for (const { week, sides } of results) {
    const [home, away] = sides;
    for (const night of away?.lineup.filter((each) => hasBowled(each) && bowlsIn(home, each)) ?? [])
      yield badLineup(
        night.origin,
        `week ${week.number}: ${night.bowler?.name} bowls for both ${home?.team.name} and ${night.team.name}`,
        'Correct the name in one of the two rows.',
      );
  }
}

/** Matches that are bowled at one time cannot share a bowler. */
export function* inTwoMatches({ results }: CheckedSeason): Generator<Fault> {
  const onTheNight = results.filter(
    ({ match, week }) => !week.confirmed && !isSetApart(match) && !match.bowled,
  );
  for (const ofWeek of groupsOf(onTheNight, ({ week }) => week)) {
    const nights = ofWeek.flatMap((result) =>
      nightsIn([result]).flatMap((night) => (hasBowled(night) && !night.prebowled ? { night, result } : [])),
    );
    for (const [first, second] of groupsOf(nights, ({ night }) => night.bowler)) {
      if (!second || second.result === first.result) continue;
      const { bowler, team, origin, week } = second.night;
      const message = `week ${week.number}: ${bowler?.name} bowls for both ${first.night.team.name} and ${team.name}`;
      const hint = `Correct the name in one of the two rows. If it is right, ${TO_CONFIRM}.`;
      yield { ...doubt(origin, message, hint, [confirming(week)]), code: 'two-teams' };
    }
  }
}

export function* standInsForOpponents({ league, results }: CheckedSeason): Generator<Fault> {
  for (const { week, sides } of results) {
    for (const [index, { team, lineup }] of sides.entries()) {
      const opponents = sides[1 - index];
      for (const night of lineup.filter(isUnannounced)) {
        const { bowler, origin } = night;
        if (!bowler || !opponents || !rosterOf(league, opponents.team, week.number).includes(bowler))
          continue;
        // These have checks of their own.
        if (bowlsIn(opponents, night) || rosterOf(league, team, week.number - 1).includes(bowler)) continue;
        const message = `${bowler.name} is on ${opponents.team.name}, but is read as a substitute for their opponents, ${team.name}`;
        const hint = `Check that the names were not sorted apart from their rows. If it is right, ${TO_CONFIRM}.`;
        yield {
          ...doubt(origin, message, hint, [confirming(week)]),
          cause: `stand-ins in week ${week.number}`,
        };
      }
    }
  }
}

/** The week's file may have been written before the transfer was. */
export function* outdatedTeams({ league, results }: CheckedSeason): Generator<Fault> {
  for (const { bowler, team, week, origin } of nightsIn(results).filter(isUnannounced)) {
    const own = league.memberships.filter((each) => each.bowler === bowler);
    const joined = own.find(({ from }) => from === week.number)?.team;
    if (!joined || !own.some((each) => each.team === team)) continue;
    yield doubt(
      origin,
      `${bowler?.name} is on ${joined.name} from this week, but is read as a substitute for ${team.name}`,
      `Correct the Team cell. If it is right, ${TO_CONFIRM}.`,
      [confirming(week)],
    );
  }
}

export function* shortLineups({ league, results }: CheckedSeason): Generator<Fault> {
  for (const { match, week, sides } of results) {
    if (week.rules.legalLineup !== undefined || match.points) continue;
    for (const { team, lineup, totals } of sides) {
      const fewest = Math.min(...range(week.games).map((game) => presentIn(lineup, game)));
      const half = Math.ceil(league.lineup / 2);
      if (totals.length === 0 || fewest >= half) continue;
      yield doubt(
        inLeagueFile(league, match),
        `${team.name}, week ${week.number}: with ${count(fewest, 'bowler')} of ${league.lineup} present, the team can still win points`,
        `Add "legalLineup: ${half}" to the league to forfeit such games, or "legalLineup: 0" to allow them.`,
        [
          settingKey('Forfeit such games', ['legalLineup'], half),
          settingKey('Allow them', ['legalLineup'], 0),
        ],
      );
    }
  }
}

/** Most leagues put absentees opposite each other, so that those who came have somebody to bowl against. */
export function* absenteesApart({ results }: CheckedSeason): Generator<Fault> {
  const placesTaken = ({ lineup }: Side) =>
    lineup.filter(({ scores }) => scores.some(isPresent)).map(({ place }) => place);
  const unopposed = (ours: Side, theirs: Side) =>
    theirs.lineup.find(
      ({ place }) => placesTaken(ours).includes(place) && !placesTaken(theirs).includes(place),
    );
  for (const { match, week, sides } of results) {
    const [home, away] = sides;
    if (!home || !away || !hasBowlerPoints(week.rules) || week.confirmed || match.points) continue;
    const first = unopposed(away, home);
    const second = unopposed(home, away);
    if (!first || !second) continue;
    const [one, other] = [first, second].map(
      ({ bowler, team }) => bowler?.name ?? `the vacancy on ${team.name}`,
    );
    yield doubt(
      first.origin,
      `week ${week.number}: ${one} and ${other} are both missing, but are in different places of their lineups`,
      `Put the rows in the order in which the bowlers met. If it is right, ${TO_CONFIRM}.`,
      [confirming(week)],
    );
  }
}
