// Sorts a night's results into lineups, and refuses any gap.
import { type Fault, isFault } from '../../errors.js';
import { range } from '../../numbers.js';
import { nameKey, nearest } from '../../read/names.js';
import type { Origin, Player, RecordedGame } from '../../read/players.js';
import { quote } from '../../text.js';
import { absentAllNight, type Attendance, fieldsLineup, gap, lineupFault } from './lineup.js';
import { type Bowler, everyBowler, type League, rosterOf, type Team, type Week } from '../model.js';

/** Who stood in the lineup of each team in a match. */
export type Lineups = ReadonlyMap<Team, readonly Attendance[]>;

const MOST_SUGGESTIONS = 50;

/** Games under a "Game N" heading take that place if it is free, and the others fill up in order. */
function placeGames(
  { name, games, marked: absences = [] }: Player,
  gamesANight: number,
): Attendance['games'] | Fault {
  const places: (RecordedGame | 'absent' | undefined)[] = range(gamesANight).map(() => undefined);
  const stated = [
    ...games.map((game) => ({ origin: game, number: game.number, game })),
    ...absences.map((origin) => ({ origin, number: origin.number, game: 'absent' as const })),
  ];
  for (const { origin, number = 1, game } of stated.sort((a, b) => Number(!a.number) - Number(!b.number))) {
    const free = places.indexOf(undefined, Math.max(0, number - 1));
    if (free < 0)
      return gap(
        origin,
        `${name} has a game too many: a night has ${gamesANight}`,
        'Delete the extra game, or correct its name.',
      );
    places[free] = game;
  }
  return places;
}

/** Sorts one night after another. A name on no roster is reported once, however often it bowls. */
export function nightSorter(league: League, report: (fault: Fault) => void) {
  const bowlers = new Map(everyBowler(league).map((bowler) => [nameKey(bowler.name), bowler]));
  const names = everyBowler(league).map(({ name }) => name);
  const strangers = new Set<string>();

  function reportStranger({ name, file, line }: Player): void {
    if (strangers.has(name)) return;
    const meant = strangers.add(name).size > MOST_SUGGESTIONS ? undefined : nearest(name, names);
    const hint = `${meant ? `Did you mean ${meant}? If not, add` : 'Add'} the bowler to a team in ${league.file}, or to its "substitutes" and the week's.`;
    report({ code: 'unknown-bowler', file, line, message: `${quote(name)} is on no roster`, hint });
  }

  return (week: Week, players: readonly Player[]): Lineups => {
    const inLeagueFile = (line: number) => ({ file: league.file, line });
    const night = new Map(
      week.matches.flatMap((match) => match.teams).map((team) => [team, [] as Attendance[]]),
    );
    const homeOf = new Map(
      league.teams.flatMap((team) => rosterOf(team, week.number).map((bowler) => [bowler, team] as const)),
    );
    const standIns = new Map(week.substitutes.map(({ bowler, team }) => [bowler, team]));
    const teamOf = (bowler: Bowler) => standIns.get(bowler) ?? homeOf.get(bowler);
    // A lineup that is wrong only because of a mistake already reported gets no message of its own.
    const doubtful = new Set<Team | undefined>();
    const seen = new Set<Bowler>();
    const refuse = (
      team: Team | undefined,
      origin: Pick<Fault, 'file' | 'line'>,
      message: string,
      hint = '',
    ) => {
      doubtful.add(team);
      report(gap(origin, `${team ? `${team.name}, week` : 'week'} ${week.number}: ${message}`, hint));
    };
    const enter = (bowler: Bowler, team: Team | undefined, games: Attendance['games'], origin: Origin) => {
      const lineup = team && night.get(team);
      if (lineup) lineup.push({ bowler, substitute: team !== homeOf.get(bowler), games, origin });
      else if (!team) {
        refuse(
          team,
          origin,
          `${bowler.name} is on no team this week`,
          `For a substitute, add "substitutes: { ${bowler.name}: TEAM }" to the week.`,
        );
      } else if (!doubtful.has(team)) {
        refuse(
          team,
          origin,
          `${bowler.name} is listed, but the team is in no match`,
          'Add its match to the week, or list the bowler under the week\'s "substitutes".',
        );
      }
    };

    for (const player of players.filter(({ games, marked }) => games.length > 0 || marked)) {
      const bowler = bowlers.get(nameKey(player.name));
      if (!bowler) {
        reportStranger(player);
        doubtful.add(undefined);
        continue;
      }
      seen.add(bowler);
      const games = placeGames(player, league.games);
      if (isFault(games)) refuse(teamOf(bowler), games, games.message, games.hint);
      else enter(bowler, teamOf(bowler), games, player);
    }
    for (const { bowler, line } of week.absent) {
      const team = homeOf.get(bowler);
      if (seen.has(bowler) && !standIns.has(bowler)) {
        const attendance = team && night.get(team)?.find((each) => each.bowler === bowler);
        if (!attendance || !absentAllNight(attendance))
          refuse(
            team,
            inLeagueFile(line),
            `${bowler.name} is listed as absent, but has scores`,
            'Take the name out of "absent". For one game missed, put A in its cell of a totals file.',
          );
      } else
        enter(
          bowler,
          team,
          range(league.games).map(() => 'absent'),
          inLeagueFile(line),
        );
      seen.add(bowler);
    }
    for (const { bowler, team, line } of week.substitutes) {
      if (!seen.has(bowler) && !doubtful.has(undefined)) {
        refuse(
          team,
          inLeagueFile(line),
          `the substitute ${bowler.name} has no scores`,
          'Add the scores, or take the name out of the week\'s "substitutes".',
        );
      }
    }
    for (const match of doubtful.has(undefined) ? [] : week.matches) {
      for (const team of match.teams) {
        const lineup = night.get(team) ?? [];
        const fault =
          !doubtful.has(team) &&
          fieldsLineup(team, match, lineup) &&
          lineupFault(league, week, team, match, lineup);
        if (fault) report(fault);
      }
    }
    return night;
  };
}

/** Who is expected on a night not yet bowled. */
export function expectedNight(week: Week): Lineups {
  const expect = (bowler: Bowler, substitute: boolean) => ({
    bowler,
    substitute,
    games: [],
    origin: { file: '', line: week.line },
  });
  const lineupOf = (team: Team) => [
    ...rosterOf(team, week.number).map((bowler) => expect(bowler, false)),
    ...week.substitutes.filter((each) => each.team === team).map(({ bowler }) => expect(bowler, true)),
  ];
  return new Map(week.matches.flatMap((match) => match.teams).map((team) => [team, lineupOf(team)]));
}
