// A working copy of release 1.2.0 kept lineups, the totals from the paper and the paper's size beside its files. They move into those files.
import { Directory } from '../../league/file/directory.js';
import { EMPTY, type Lineup, type TeamInWeek, textOf, VACANT, withTurn } from '../../league/edit/lineup.js';
import { entryOf, type TeamEntry, writeLineups } from '../../league/edit/week-files.js';
import { setKeys } from '../../league/edit/rules.js';
import { type Team, weekNumbered } from '../../league/model.js';
import { isPlayed } from '../../league/results/bowler-nights.js';
import { hasGaps } from '../../league/results/whole-lineup.js';
import { range } from '../../lists.js';
import { holderIn, nameOf, type Place } from '../../match/places.js';
import { change, leagueOf, write } from './change.js';
import { openWeek } from './open-week.js';
import { Transaction } from './transaction.js';
import type { LeagueWork } from './work.js';

interface KeptInSettings {
  /** By week and team, as in "3 Split Ends". */
  readonly places?: Readonly<Record<string, readonly Place[]>>;
  /** By week, team and game from 0, as in "3 Split Ends 2". */
  readonly checks?: Readonly<Record<string, string>>;
}

/** Nothing unless these places are those of the team's rows, and have room for each of its scores. */
function inPlaces(of: TeamInWeek, lineup: Lineup, places: readonly Place[]): Lineup | undefined {
  const { league, week, rows } = of.read;
  const bowlers = new Directory('bowler', league.bowlers);
  const spots = places.flatMap((own, place) =>
    range(week.games).map((game) => {
      const name = nameOf(holderIn(own, game));
      return { place, game, name, bowler: name === undefined ? undefined : bowlers.named(name) };
    }),
  );
  let wanted: Lineup = [];
  for (const { name, bowler, ...spot } of spots) {
    const hasRow = rows.some((row) => row.team === of.team && row.bowler === bowler);
    if (name !== undefined && !(bowler && hasRow)) return undefined;
    const own = lineup.find((night) => night.bowler === bowler)?.games[spot.game];
    wanted = withTurn(of, wanted, spot, bowler, bowler ? (own ?? EMPTY) : isPlayed(own) ? own : VACANT);
  }
  const typedIn = (some: Lineup) =>
    some.flatMap(({ bowler, games }) => (bowler ? games.filter(textOf) : [])).length;
  return places.length === league.lineup && typedIn(wanted) === typedIn(lineup) ? wanted : undefined;
}

/** Nothing if the files say it all already. A lineup that is whole has counted as the league reads it, and stays so. */
function entryWith(of: TeamInWeek, { places = {}, checks = {} }: KeptInSettings): TeamEntry | undefined {
  const { read, team } = of;
  const keys = [team.name, ...team.formerly].map((name) => `${read.week.number} ${name}`);
  const old = entryOf(read, team);
  const paper = old.paper.map(
    (text, game) => keys.map((key) => checks[`${key} ${game}`]).find(Boolean) ?? text,
  );
  const [chosen] = keys.flatMap((key) => (Object.hasOwn(places, key) ? [places[key] ?? []] : []));
  const placed = chosen && inPlaces(of, old.lineup, chosen);
  const lineup = placed && hasGaps(placed) ? placed : old.lineup;
  const isNeeded = lineup !== old.lineup || paper.some((text, game) => text !== old.paper[game]);
  return isNeeded ? { lineup, paper } : undefined;
}

export const keepsSomeInSettings = ({ settings: { places, checks, paper } }: LeagueWork): boolean =>
  (places ?? checks ?? paper) !== undefined;

export async function movedIntoFiles(work: LeagueWork): Promise<LeagueWork> {
  const on = new Transaction(work);
  const kept = work.settings;
  const league = await leagueOf(on);
  const numbers = new Set(Object.keys({ ...kept.places, ...kept.checks }).map((key) => parseInt(key)));
  for (const week of [...numbers].filter((number) => weekNumbered(league, number))) {
    const read = await openWeek({ ...kept, week }, on.work.files);
    const entries = read.league.teams.flatMap((team): [Team, TeamEntry][] => {
      const entry = entryWith({ read, team }, kept);
      return entry ? [[team, entry]] : [];
    });
    await write(on, writeLineups(read, new Map(entries)));
  }
  if (kept.paper === 'a4') await change(on, setKeys({ paper: kept.paper }));
  on.set({ places: undefined, checks: undefined, paper: undefined });
  return on.work;
}
