// The forms of a week's matches as they stand in the open league, and writing one back.
import type { MatchView, WeekView } from '../../../app/league-view.js';
import { type FormContext, gapsIn, type TeamForm, teamFormOf, textWith } from '../../../app/week-form.js';
import { isFault } from '../../../errors.js';
import { emptyWeekFile, type WeekFile, weekFileOf } from '../../../league/edit/week-file.js';
import type { League, Team } from '../../../league/model.js';
import { decode, inPlaceOf } from '../../../read/text/source.js';
import { allOf } from '../../../text.js';
import { change } from '../state/desk.js';
import { attempt } from '../state/screen.js';
import { withFiles, withSettings } from '../state/work.js';
import { changeFolder, type LeagueWork, openLeague } from './changes.js';

export interface MatchForm {
  readonly league: League;
  readonly view: WeekView;
  readonly match: MatchView;
  /** None if its file is not one that a form can show whole. */
  readonly context?: FormContext;
  /** Of the teams that are to bowl. */
  readonly teams: readonly TeamForm[];
}

export const keyOfTeam = ({ week }: WeekView, team: Team): string => `${week.number} ${team.name}`;

function fileOf(work: LeagueWork, league: League, view: WeekView, path: string): WeekFile | undefined {
  const text = decode(work.files.get(path) ?? emptyWeekFile(league, view.week), work.settings.encoding);
  return isFault(text) ? undefined : weekFileOf(text, league, view.week);
}

export function formsOf(
  work: LeagueWork,
  league: League,
  view: WeekView,
  matches = view.matches,
): MatchForm[] {
  const files = new Map(
    Array.from(new Set(matches.map(({ path }) => path)), (path) => [path, fileOf(work, league, view, path)]),
  );
  return matches.map((match) => {
    const file = files.get(match.path);
    if (!file) return { league, view, match, teams: [] };
    const context = { league, view, match, file };
    const bowling = match.match.postponed
      ? []
      : match.match.teams.filter((team) => team !== match.match.forfeit);
    return {
      ...context,
      context,
      teams: bowling.map((team) => teamFormOf(team, context, work.settings.places?.[keyOfTeam(view, team)])),
    };
  });
}

/** The work with one team's form changed. It starts from the file as it is now, which may be ahead of the screen. */
export function withForm(
  work: LeagueWork,
  { league, view, match }: MatchForm,
  team: Team,
  changed: (form: TeamForm) => TeamForm,
): LeagueWork {
  const [{ context, teams = [] } = {}] = formsOf(work, league, view, [match]);
  const old = teams.find((each) => each.team === team);
  if (!context || !old || old.isBeyondTheForm) return work;
  const form = changed(old);
  const content = inPlaceOf(
    work.files.get(match.path) ?? '',
    textWith(form, context),
    work.settings.encoding,
  );
  const places = { ...work.settings.places, [keyOfTeam(view, team)]: [...form.places] };
  return withSettings(withFiles(work, [[match.path, content]]), { places });
}

export function changeForm(
  form: MatchForm,
  team: Team,
  changed: (form: TeamForm) => TeamForm,
  step?: string,
): void {
  const { path, mustBeListed } = form.match;
  const before = openLeague();
  change(withForm(before, form, team, changed), step);
  if (mustBeListed && !before.files.has(path))
    attempt(() => changeFolder({ calls: [['addResults', form.view.week.number, path]], awaitsScores: true }));
}

/** A sentence for each team that still lacks a score. A match that the league has ruled on needs none. */
export function missingIn({ teams, match, view }: MatchForm): string[] {
  return teams.flatMap((form) => {
    const gaps = gapsIn(form);
    const isEmpty = form.rows.every(
      ({ isVacancy, cells }) => isVacancy || cells.every((cell) => !cell?.text),
    );
    if (gaps.length === 0 || (isEmpty && match.match.points)) return [];
    if (isEmpty) return `${form.team.name}: all scores`;
    const ofBowlers = gaps.map(
      ({ name, games }) =>
        `${name}'s ${games.length === view.week.games ? 'games' : `game ${allOf(games.map(String))}`}`,
    );
    return `${form.team.name}: ${ofBowlers.join(', ')}`;
  });
}
