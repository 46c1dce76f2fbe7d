// A match as a form: each team's places with their scores, the totals that those make, and the file after a change.
// The week's file is the truth. It cannot say where a substitute stands before they have a score, so a page may say that.
import { isFault } from '../errors.js';
import { type ScoreRow, type WeekFile, withTeamRows } from '../league/edit/week-file.js';
import { scoreMatch, type Side } from '../league/match-result.js';
import { type League, rosterOf, type Team, type Week } from '../league/model.js';
import type { BowlerNight } from '../league/results/bowler-nights.js';
import { groupsOf, range } from '../lists.js';
import { placesInLineup } from '../match/lineup.js';
import {
  heldFrom,
  holderIn,
  nameOf,
  type Place,
  placeOf,
  type PlaceRow,
  rowsOfPlaces,
  startingPlaces,
  VACANCY,
} from '../match/places.js';
import type { Played } from '../read/players.js';
import { parseScoreCell } from '../read/schemas.js';
import type { MatchView, WeekView } from './league-view.js';

export interface FormCell {
  readonly text: string;
  /** The other file that gives it. The form shows it, and cannot change it. */
  readonly from?: string;
}

export interface FormRow extends Omit<PlaceRow, 'roles'> {
  /** For each game; nothing where somebody else has the place. */
  readonly cells: readonly (FormCell | undefined)[];
}

export interface TeamForm {
  readonly team: Team;
  readonly places: readonly Place[];
  readonly rows: readonly FormRow[];
  /** Its rows in the file make more places than a team has, so the form cannot show them. */
  readonly isBeyondTheForm: boolean;
  /** Another file has the night's scores of some of its bowlers, and with them its places. */
  readonly hasPlacesElsewhere: boolean;
}

export interface FormContext {
  readonly league: League;
  readonly view: WeekView;
  readonly match: MatchView;
  readonly file: WeekFile;
}

const isVacant = ({ cells }: ScoreRow): boolean =>
  cells.some(Boolean) && cells.every((cell) => /^(?:v\d*)?$/i.test(cell));

/** A game with no score yet is that of whoever had the one before. */
function placeOfRows(rows: readonly ScoreRow[], games: number, isBowler: (name: string) => boolean): Place {
  const holderOf = (row: ScoreRow | undefined) =>
    !row || (isVacant(row) && !isBowler(row.name)) ? VACANCY : { bowls: row.name };
  const withScoreIn = (game: number) => rows.find(({ cells }) => cells[game]);
  const first = range(games).map(withScoreIn).find(Boolean) ?? rows[0];
  return placeOf(
    range(games).map((game) =>
      holderOf(
        range(game + 1)
          .map(withScoreIn)
          .findLast(Boolean) ?? first,
      ),
    ),
  );
}

/** The places that the rows of a file show by themselves. There may be too many. */
function placesOfRows(rows: readonly ScoreRow[], team: Team, { league, view }: FormContext): Place[] {
  const { week } = view;
  const isBowler = (name: string) => league.bowlers.some((bowler) => bowler.name === name);
  const standIns = week.substitutes.flatMap((each) => (each.team === team ? each.bowler : []));
  const roster = [...rosterOf(league, team, week.number), ...standIns].map(({ name }) => ({
    name,
    cells: [],
  }));
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const taken = placesInLineup(filled.map(({ cells }) => cells));
  const isShared = (row: ScoreRow) => filled.length > league.lineup && filled.includes(row);
  const groups = groupsOf(rows.length > 0 ? rows : roster, (row) =>
    isShared(row) ? taken[filled.indexOf(row)] : row,
  );
  const unlisted = roster.filter(({ name }) => rows.length > 0 && !rows.some((row) => row.name === name));
  groups.push(...unlisted.map((row): [ScoreRow] => [row]));
  // Of too many, those with no score are on the bench.
  while (groups.length > league.lineup) {
    const last = groups.findLastIndex(([row]) => !filled.includes(row));
    if (last < 0) break;
    groups.splice(last, 1);
  }
  return [
    ...groups.map((own) => placeOfRows(own, week.games, isBowler)),
    ...startingPlaces(Math.max(0, league.lineup - groups.length), []),
  ];
}

/** Those that the league has found, which may differ from the order of the rows. Nothing unless the lineup is whole. */
function placesAsRead(team: Team, { league, view }: FormContext): Place[] | undefined {
  const rows = view.rows.filter((row) => row.team === team.name);
  const places = range(league.lineup).map((place) =>
    range(view.week.games).map((game) => rows.find((row) => row.place === place && row.scores[game])),
  );
  if (!places.flat().every(Boolean)) return undefined;
  return places.map((games) =>
    placeOf(games.map((row) => (row?.name === undefined ? VACANCY : { bowls: row.name }))),
  );
}

/** Every score stands in a game whose place its bowler holds. */
const accountFor = (places: readonly Place[], rows: readonly ScoreRow[]): boolean =>
  rows.every((row) =>
    row.cells.every(
      (cell, game) =>
        !cell ||
        places.some(
          (place) =>
            nameOf(holderIn(place, game)) === row.name ||
            (isVacant(row) && holderIn(place, game) === VACANCY),
        ),
    ),
  );

/** `chosen` are the places as the page last had them. They count for as long as the file's rows are theirs. */
export function teamFormOf(team: Team, context: FormContext, chosen?: readonly Place[]): TeamForm {
  const { league, view, match, file } = context;
  const { games, absent } = view.week;
  const typed = file.rows.filter((row) => row.team === team);
  const given = view.rows.filter(
    (row) => row.team === team.name && row.scores.some((score) => score && score.file !== match.path),
  );
  const elsewhere = given.map(({ name = 'Vacancy', scores }) => ({
    name,
    scores: scores.map((score) => (score?.file === match.path ? undefined : score)),
  }));
  const scoreElsewhere = (name: string, game: number) =>
    elsewhere.find((row) => row.name === name)?.scores[game];
  const hasPlacesElsewhere = given.some(
    ({ prebowled, scores }) => !prebowled && scores.some((score) => score?.file !== league.file),
  );
  const regulars = hasPlacesElsewhere || typed.length > 0 ? [] : rosterOf(league, team, view.week.number);
  const listed = (hasPlacesElsewhere ? [...elsewhere, ...typed] : [...typed, ...regulars, ...elsewhere]).map(
    ({ name }) => name,
  );
  const all = Array.from(new Set(listed), (name) => ({
    name,
    cells: range(games).map(
      (game) =>
        typed.find((row) => row.name === name)?.cells[game] || (scoreElsewhere(name, game)?.text ?? ''),
    ),
  }));

  const namesOf = (rows: readonly { name: string }[]) => rows.map(({ name }) => name).join('\n');
  const isOfTheseRows = chosen && namesOf(rowsOfPlaces(team.name, chosen, games)) === namesOf(typed);
  const candidates = [isOfTheseRows ? chosen : undefined, placesAsRead(team, context)];
  const places =
    candidates.find((each) => each?.length === league.lineup && accountFor(each, all)) ??
    placesOfRows(all, team, context);
  const vacancies = typed.filter(
    (row) => isVacant(row) && !places.flat().some((holder) => nameOf(holder) === row.name),
  );

  function cellOf({ name, isVacancy }: PlaceRow, game: number): FormCell {
    const own = (
      isVacancy ? vacancies.find(({ cells }) => cells[game]) : typed.find((row) => row.name === name)
    )?.cells[game];
    const other = scoreElsewhere(isVacancy ? 'Vacancy' : name, game);
    if (own || !other)
      return absent.some(({ bowler }) => bowler.name === name) && !own
        ? { text: 'A', from: league.file }
        : { text: own || (isVacancy ? 'V' : '') };
    return { text: other.text, from: other.file };
  }
  const rows = rowsOfPlaces(team.name, places, games).map((row) => ({
    ...row,
    cells: row.roles.map((role, game) => role && cellOf(row, game)),
  }));
  const hasNameTwice = new Set(typed.map(({ name }) => name)).size < typed.length;
  return {
    team,
    places,
    rows,
    hasPlacesElsewhere,
    isBeyondTheForm: places.length > league.lineup || hasNameTwice,
  };
}

/** The text of the week's file with this form's rows in it. */
export function textWith(
  { team, rows, hasPlacesElsewhere }: TeamForm,
  { league, view, match, file }: FormContext,
): string {
  const written = rows.map(({ name, isVacancy, cells }) => ({
    name,
    isVacancy,
    cells: cells.map((cell) => (cell?.from ? '' : (cell?.text ?? ''))),
  }));
  const wanted = hasPlacesElsewhere
    ? written.filter(({ cells, isVacancy }) => cells.some(Boolean) && !isVacancy)
    : written;
  const roster = rosterOf(league, team, view.week.number);
  return withTeamRows(file, team, match.match.lanes, wanted, (name) =>
    roster.some((bowler) => bowler.name === name),
  );
}

/** `texts` go into the games from `first` on. */
export function withScores(form: TeamForm, name: string, first: number, texts: readonly string[]): TeamForm {
  const typedInto = (row: FormRow) =>
    row.cells.map((cell, game) => (cell && !cell.from ? { text: texts[game - first] ?? cell.text } : cell));
  return {
    ...form,
    rows: form.rows.map((row) => (row.name === name ? { ...row, cells: typedInto(row) } : row)),
  };
}

/** The scores that were typed for those games stay in the place, but for an absence. With no name, it is a vacancy. */
export function withHolder(
  form: TeamForm,
  place: number,
  first: number,
  name: string | undefined,
  games: number,
): TeamForm {
  const places = form.places.map((old, at) =>
    at === place ? heldFrom(old, first, name === undefined ? VACANCY : { bowls: name }) : old,
  );
  const rows = rowsOfPlaces(form.team.name, places, games).map((row) => ({
    ...row,
    cells: row.roles.map((role, game) => {
      const old = form.rows.find((each) => each.place === row.place && each.cells[game]);
      const cell = old?.cells[game];
      if (!role || old?.name === row.name) return role && cell;
      return {
        text: row.isVacancy ? 'V' : /^\d/.test(cell?.text ?? '') && !cell?.from ? (cell?.text ?? '') : '',
      };
    }),
  }));
  return { ...form, places, rows };
}

export function withPlacesSwapped(form: TeamForm, one: number, other: number, games: number): TeamForm {
  const oldPlace = (place: number) => (place === one ? other : place === other ? one : place);
  const places = form.places.map((place, at) => form.places[oldPlace(at)] ?? place);
  const cellsOf = (row: PlaceRow) =>
    form.rows.find(
      (old) => old.place === oldPlace(row.place) && (row.isVacancy ? old.isVacancy : old.name === row.name),
    )?.cells ?? [];
  return {
    ...form,
    places,
    rows: rowsOfPlaces(form.team.name, places, games).map((row) => ({ ...row, cells: cellsOf(row) })),
  };
}

export function playedOf(cell: FormCell | undefined): Played | undefined {
  const score = cell?.text ? parseScoreCell(cell.text) : undefined;
  if (score === undefined || isFault(score)) return undefined;
  const origin = { file: '', line: 0 };
  return typeof score === 'number'
    ? { ...origin, score, complete: true, frames: [] }
    : { ...origin, ...score };
}

export interface FormTotals {
  /** In the order of the match's teams. Until a game is whole, its figures are those so far. */
  readonly sides: readonly Side[];
  /** For each game, and last for the series. */
  readonly isWhole: readonly boolean[];
}

/** By the code that scores the season. `forms` are those of the teams that bowl. */
export function totalsOf(
  forms: readonly TeamForm[],
  { league, view: { week }, match: { match, averages } }: FormContext,
): FormTotals {
  const bowlerOf = (name: string) => league.bowlers.find((bowler) => bowler.name === name);
  const nightOf = (team: Team, { name, cells, place }: FormRow): BowlerNight => ({
    team,
    place,
    bowler: bowlerOf(name),
    substitute: false,
    games: cells.some(playedOf) ? cells.map(playedOf) : [],
    origin: { file: '', line: 0 },
  });
  const sides = match.teams.map((team) => {
    const rows = forms.find((form) => form.team === team)?.rows ?? [];
    return { team, fielded: false, lineup: rows.map((row) => nightOf(team, row)) };
  });
  const isReady = ({ name, isVacancy, cells }: FormRow, game: number) =>
    !cells[game] || (playedOf(cells[game]) && (isVacancy || bowlerOf(name)));
  const games = range(week.games).map((game) =>
    forms.every(({ rows }) => rows.every((row) => isReady(row, game))),
  );
  const scoredIn = (night: Week) =>
    scoreMatch({ match, week: night, sides }, ({ name }) => averages.get(name) ?? null, league).sides;
  // A team is not short of bowlers only because their scores are yet to be typed.
  const soFar = scoredIn({ ...week, rules: { ...week.rules, legalLineup: 0 } });
  const figuresOf = (side: Side, at: number, kind: 'scratch' | 'handicap' | 'totals') =>
    side[kind].map((figure, game) => (games[game] ? figure : (soFar[at]?.[kind][game] ?? 0)));
  return {
    sides: scoredIn(week).map((side, at) => ({
      ...side,
      scratch: figuresOf(side, at, 'scratch'),
      handicap: figuresOf(side, at, 'handicap'),
      totals: figuresOf(side, at, 'totals'),
    })),
    isWhole: [...games, games.every(Boolean)],
  };
}

/** The games, from 1, that each bowler still lacks. */
export function gapsIn({ rows }: TeamForm): { name: string; games: number[] }[] {
  return rows.flatMap(({ name, cells }) => {
    const games = cells.flatMap((cell, game) => (cell?.text === '' ? game + 1 : []));
    return games.length > 0 ? { name, games } : [];
  });
}
