// The league's site: the same reports as the sheets, each with the name of its file.
import type { Week } from '../../league/model.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { recordsOf } from '../../league/tables/records.js';
import { currentSegment, standingsOf } from '../../league/tables/standings.js';
import { type Links, links, notes, type Report, type Section } from '../document.js';
import { averagesReport } from './averages.js';
import { bowlerReport } from './bowler.js';
import { pageOf, weekPage } from './pages.js';
import { lanesHeading, masthead, weekName } from './parts.js';
import { recapReport } from './recap.js';
import { knownMatches, scheduleReport } from './schedule.js';
import { scorecardLink } from './scorecard-link.js';
import { nextWeekSection, standingsReport } from './standings.js';
import { teamReport } from './team.js';

export interface Page {
  readonly file: string;
  readonly format: 'html' | 'pdf';
  readonly report: Report;
}

export const SCORECARD_PAGE = 'scorecard.html';

export const menuOf = ({ week, next }: Season): Links =>
  links(
    { text: 'Standings', link: 'index.html' },
    week && { text: `Week ${week.number}`, link: weekPage(week.number) },
    next && { text: 'Next week', link: weekPage(next.number) },
    { text: 'Schedule', link: 'schedule.html' },
    { text: 'Awards', link: 'awards.html' },
    { text: 'Scorecard', link: SCORECARD_PAGE },
  );

/** One tap opens the scorecard with a match's lineups. */
function scoringSection(season: Season, week: Week): Section {
  const matches = knownMatches(season, week).filter(({ postponed, points }) => !postponed && !points);
  const blocks = [
    links(
      ...matches.map((match) => ({
        text: lanesHeading(match),
        link: SCORECARD_PAGE + scorecardLink(season, week, match),
      })),
    ),
  ];
  return { name: 'Scorecard', heading: `Keep score in week ${week.number}`, blocks };
}

function weekReport(history: History, season: Season, week: Week): Report {
  if (season.weeks.includes(week)) return recapReport(seasonAfter(history, week.number), week);
  if (week === season.next) {
    const report = recapReport(season, week);
    return { ...report, sections: [scoringSection(season, week), ...report.sections] };
  }
  const section = nextWeekSection(week.matches, week);
  const empty = notes(
    week.position ? 'A position round: the standings will decide who meets whom.' : 'No matches.',
    week.note,
  );
  return {
    ...masthead(season.league, weekName(week)),
    sections: [{ ...section, heading: 'Matches', ...(week.matches.length === 0 && { blocks: empty }) }],
    data: {},
  };
}

/** Each report is made as it is asked for. */
export function* pagesOf(history: History, season: Season): Generator<Page> {
  const { league, week, next } = season;
  const standings = standingsReport(season);
  const sheets = [
    { text: 'Standings', link: 'standings.pdf', make: () => standings },
    week && {
      text: `Recaps of week ${week.number}`,
      link: 'recap.pdf',
      make: () => recapReport(season, week),
    },
    next && {
      text: `Lane sheets for week ${next.number}`,
      link: 'lanes.pdf',
      make: () => recapReport(season, next),
    },
  ].flatMap((sheet) => sheet ?? []);
  for (const { link, make } of sheets) yield { file: link, format: 'pdf', report: make() };

  const page = (file: string, report: Report): Page => ({ file, format: 'html', report });
  const toPrint = { name: 'Print', heading: 'To print', blocks: [links(...sheets)] };
  const sections = standings.sections.flatMap((section) =>
    next && section.name === 'Next week' ? [section, scoringSection(season, next)] : section,
  );
  yield page('index.html', { ...standings, sections: [...sections, toPrint] });
  yield page('schedule.html', scheduleReport(season));
  yield page('awards.html', averagesReport(season, false));
  for (const each of league.weeks) yield page(weekPage(each.number), weekReport(history, season, each));
  const records = recordsOf(season, true);
  const places = standingsOf(season, currentSegment(season));
  for (const team of league.teams)
    yield page(
      pageOf(team),
      teamReport(
        season,
        team,
        places.find((each) => each.team === team),
        records,
      ),
    );
  for (const record of records) yield page(pageOf(record.bowler), bowlerReport(season, record));
}
