// The league's sheets, each of the week or the bowler that is asked for.
import type { Fault } from '../../errors.js';
import { Directory } from '../../league/file/directory.js';
import { hasPlay, isUndrawn, type League, weekNumbered } from '../../league/model.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { recordsOf } from '../../league/tables/records.js';
import { count } from '../../text.js';
import type { Report } from '../document.js';
import { averagesReport } from './averages.js';
import { bowlerReport } from './bowler.js';
import { entryReport } from './forms.js';
import { associationReport, finalReport, recordsReport } from './papers.js';
import { recapPicture, standingsPicture } from './pictures.js';
import { recapReport } from './recap.js';
import { scheduleReport } from './schedule.js';
import { standingsReport } from './standings.js';

interface Request {
  readonly week?: number;
  /** A bowler's name. */
  readonly name?: string;
  /** In words. Only a site knows what was published before. */
  readonly correctionsOf?: (season: Season) => readonly string[];
}

/** A fault says that the league has no such week or bowler. */
type Sheet = (history: History, request: Request) => Report | Fault;

const noSuch = (message: string): Fault => ({ code: 'bad-league-file', message });

function noSuchWeek({ file, weeks, firstWeek }: League, number: number): Fault {
  const from = firstWeek > 1 ? `, from week ${firstWeek}` : '';
  return noSuch(`there is no week ${number}: ${file} has ${count(weeks.length, 'week')}${from}`);
}

/** After the week asked for, which must count, or else after the last that does. */
function ofSeason(report: (season: Season, request: Request) => Report | Fault): Sheet {
  return (history, request) => {
    const { week } = request;
    const season = seasonAfter(history, week);
    if (week === undefined || season.week?.number === week) return report(season, request);
    if (!weekNumbered(history.league, week)) return noSuchWeek(history.league, week);
    return noSuch(`week ${week} has no results yet; add them, or leave --week out`);
  };
}

/** Of a week whose matches are known, with the season up to it. */
function ofWeek(report: typeof recapReport, usual: (season: Season) => number | undefined): Sheet {
  return (history, { week: number = usual(seasonAfter(history)) }) => {
    if (number === undefined) return noSuch('every week is bowled; name one with --week');
    const week = weekNumbered(history.league, number);
    const season = seasonAfter(history, number);
    if (!week) return noSuchWeek(history.league, number);
    if (!hasPlay(week)) return noSuch(`week ${number} has no matches`);
    if (isUndrawn(week)) return noSuch(`week ${number} is a playoff that has no matches yet`);
    if (week.matches.length > 0 || week === season.next) return report(season, week);
    return noSuch(`week ${number} is a position round, so its matches wait for the weeks before it`);
  };
}

function reportOfBowlerNamed(season: Season, { name = '' }: Request): Report | Fault {
  const bowlers = new Directory('bowler', season.league.bowlers);
  const record = recordsOf(season, true).find(({ bowler }) => bowler === bowlers.find(name));
  const miss = record ? undefined : bowlers.miss(name);
  return record
    ? bowlerReport(season, record)
    : noSuch([miss?.message, miss?.guess].filter(Boolean).join('. '));
}

export const SHEETS = {
  standings: ofSeason((season, { correctionsOf }) => standingsReport(season, correctionsOf?.(season))),
  recap: ofWeek(recapReport, ({ week, league }) => week?.number ?? league.firstWeek),
  averages: ofSeason((season) => averagesReport(season, true)),
  final: ofSeason(finalReport),
  association: ofSeason(associationReport),
  records: ofSeason(recordsReport),
  schedule: ofSeason(scheduleReport),
  bowler: ofSeason(reportOfBowlerNamed),
  entry: ofWeek(entryReport, ({ next }) => next?.number),
};

export type SheetName = keyof typeof SHEETS;

const ofWeekBowled = (picture: typeof recapPicture): Sheet =>
  ofSeason((season) => (season.week ? picture(season, season.week) : noSuch('no week has results yet')));

/** The sheets that tell who won. */
export const PICTURES: Partial<Record<SheetName, Sheet>> = {
  standings: ofWeekBowled(standingsPicture),
  recap: ofWeekBowled(recapPicture),
};
