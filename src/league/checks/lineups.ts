// Lineups that add up, but are more likely a slip than a night's bowling.
import type { Fault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { isPresent, presentIn } from '../../match/lineup.js';
import { hasBowlerPoints } from '../../match/rules.js';
import { count } from '../../text.js';
import { unlessConfirmed } from '../confirmations.js';
import { badLineup, doubt, settingKey } from '../faults.js';
import { nightsIn, type Side, sidesOf } from '../match-result.js';
import { covers, inLeagueFile, isSetApart, rosterOf } from '../model.js';
import { type ScoredNight } from '../scored-nights.js';
import type { CheckedSeason } from './check.js';

const hasBowled = ({ games }: ScoredNight): boolean => games.some(Boolean);

/** A substitute whom only the Team cell makes one. */
const isUnannounced = (night: ScoredNight): boolean =>
  night.substitute &&
  hasBowled(night) &&
  !night.week.substitutes.some(({ bowler }) => bowler === night.bowler);

const bowlsIn = (side: Side | undefined, { bowler }: ScoredNight): boolean =>
  side?.lineup.some((other) => other.bowler === bowler && hasBowled(other)) ?? false;

export function* onBothSides({ results, unfinished }: CheckedSeason): Generator<Fault> {
  for (const { week, sides } of [...results, ...unfinished]) {
    const [home, away] = sides;
    for (const night of away?.lineup.filter((each) => hasBowled(each) && bowlsIn(home, each)) ?? [])
      yield badLineup(
        night.origin,
        `week ${week.number}: ${night.bowler?.name} bowls for both ${home?.team.name} and ${night.team.name}`,
        'Correct the name in one of the two rows.',
        { topic: 'wrongBowler' },
      );
  }
}

/** Matches that are bowled at one time cannot share a bowler. */
export function* inTwoMatches({ results }: CheckedSeason): Generator<Fault> {
  const onTheNight = results.filter(({ match }) => !isSetApart(match) && !match.bowled);
  for (const ofWeek of groupsOf(onTheNight, ({ week }) => week)) {
    const nights = ofWeek.flatMap((result) =>
      nightsIn([result]).flatMap((night) => (hasBowled(night) && !night.prebowled ? { night, result } : [])),
    );
    for (const [first, second] of groupsOf(nights, ({ night }) => night.bowler)) {
      if (!second || second.result === first.result) continue;
      const { bowler, team, origin, week } = second.night;
      const message = `week ${week.number}: ${bowler?.name} bowls for both ${first.night.team.name} and ${team.name}`;
      const fault = doubt(origin, message, 'Correct the name in one of the two rows.', {
        topic: 'wrongBowler',
      });
      yield* unlessConfirmed(
        week,
        { of: bowler, is: 'bowled in two matches' },
        { ...fault, code: 'two-teams' },
      );
    }
  }
}

/** Names that were sorted apart from their rows make several of these, so a week's are one doubt. */
export function* standInsForOpponents({ league, results }: CheckedSeason): Generator<Fault> {
  const standIns = results.flatMap(({ week, sides }) =>
    sides.flatMap(({ team, lineup }, index) =>
      lineup.filter(isUnannounced).flatMap((night) => {
        const { bowler } = night;
        const opponents = sides[1 - index];
        if (!bowler || !opponents || !rosterOf(league, opponents.team, week.number).includes(bowler))
          return [];
        // These have checks of their own.
        if (bowlsIn(opponents, night) || rosterOf(league, team, week.number - 1).includes(bowler)) return [];
        return { ...night, bowler, home: opponents.team };
      }),
    ),
  );
  for (const [week, nights] of groupBy(standIns, (night) => night.week)) {
    const [first, ...others] = nights.map(({ bowler }) => bowler);
    const is = [...others.map(({ name }) => `and ${name}`), 'stood in for the opponents'].join(' ');
    for (const { bowler, home, team, origin } of nights) {
      const message = `${bowler.name} is on ${home.name}, but is read as a substitute for their opponents, ${team.name}`;
      const fault = doubt(origin, message, 'Check that the names were not sorted apart from their rows.', {
        topic: 'wrongBowler',
      });
      yield* unlessConfirmed(
        week,
        { of: first, is },
        { ...fault, cause: `stand-ins in week ${week.number}` },
      );
    }
  }
}

/** The week's file may have been written before the transfer was. */
export function* outdatedTeams({ league, results }: CheckedSeason): Generator<Fault> {
  for (const { bowler, team, week, origin } of nightsIn(results).filter(isUnannounced)) {
    const own = league.memberships.filter((each) => each.bowler === bowler);
    const joined = own.find(({ from }) => from === week.number)?.team;
    if (!joined || !own.some((each) => each.team === team)) continue;
    const message = `${bowler?.name} is on ${joined.name} from this week, but is read as a substitute for ${team.name}`;
    const fault = doubt(origin, message, 'Correct the Team cell.', { topic: 'wrongBowler' });
    yield* unlessConfirmed(week, { of: bowler, is: 'stood in for their old team' }, fault);
  }
}

/** A newcomer's scores may have been typed into the row of the one whom they replace. */
export function* leaversWithScores({ league, results, unfinished }: CheckedSeason): Generator<Fault> {
  for (const { team, lineup } of sidesOf([...results, ...unfinished])) {
    for (const { bowler, week, origin } of lineup.filter(isUnannounced)) {
      const stays = league.memberships.filter((each) => each.team === team);
      const hasJustLeft = stays.some((each) => each.bowler === bowler && each.to === week.number - 1);
      const joiner = stays.find(
        (each) => each.from === week.number && !lineup.some((night) => night.bowler === each.bowler),
      )?.bowler;
      // One who has changed teams has a check of their own.
      const hasTeam = league.memberships.some(
        (each) => each.bowler === bowler && each.team && covers(each, week.number),
      );
      if (!hasJustLeft || !joiner || hasTeam) continue;
      const message = `${bowler?.name} left ${team.name} after week ${week.number - 1}, but has scores in week ${week.number}, and ${joiner.name} has none`;
      const fault = doubt(origin, message, `If ${joiner.name} bowled them, put that name in the place.`, {
        topic: 'wrongBowler',
      });
      yield* unlessConfirmed(week, { of: bowler, is: 'stood in for their old team' }, fault);
    }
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
        {
          topic: 'shortLineup',
          suggestions: [
            settingKey('Forfeit such games', ['legalLineup'], half),
            settingKey('Allow them', ['legalLineup'], 0),
          ],
        },
      );
    }
  }
}

/** Most leagues put absentees opposite each other, so that those who came have somebody to bowl against. */
export function* absenteesApart({ results }: CheckedSeason): Generator<Fault> {
  const placesTaken = ({ lineup, byPlace = lineup }: Side) =>
    byPlace.filter(({ scores }) => scores.some(isPresent)).map(({ place }) => place);
  const unopposed = (ours: Side, theirs: Side) =>
    theirs.lineup.find(
      ({ place }) => placesTaken(ours).includes(place) && !placesTaken(theirs).includes(place),
    );
  for (const { match, week, sides } of results) {
    const [home, away] = sides;
    if (!home || !away || !hasBowlerPoints(week.rules) || match.points) continue;
    const first = unopposed(away, home);
    const second = unopposed(home, away);
    if (!first || !second) continue;
    const [one, other] = [first, second].map(
      ({ bowler, team }) => bowler?.name ?? `the vacancy on ${team.name}`,
    );
    const message = `week ${week.number}: ${one} and ${other} are both missing, but are in different places of their lineups`;
    const fault = doubt(first.origin, message, 'Put the lineups in the order in which the bowlers met.', {
      topic: 'lineupOrder',
    });
    const is = `had nobody in place ${first.place + 1} and their opponents nobody in place ${second.place + 1}`;
    yield* unlessConfirmed(week, { of: first.team, is }, fault);
  }
}
