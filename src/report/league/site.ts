// The league's site: the same reports as the sheets, each with the name of its file, and links to the scorecard.
import { isUndrawn, type Segment, type Week, WHOLE_SEASON } from '../../league/model.js';
import { type History, isOver, type Season, seasonAfter } from '../../league/season.js';
import { recordsOf } from '../../league/tables/records.js';
import { currentSegment, segmentsBegun, segmentShown, standingsOf } from '../../league/tables/standings.js';
import { type Links, links, notes, type Report, type Section } from '../document.js';
import { averagesReport } from './averages.js';
import { bowlerReport } from './bowler.js';
import { knownMatches, pairingsOf, weekTitle } from './matches.js';
import { matchAnchor, matchLink, pageOf, weekPage } from './pages.js';
import { finalReport, recordsReport } from './papers.js';
import { SCORECARD_PAGE } from './programs.js';
import { lanesHeading, masthead, pairingOf, postponedMark } from './parts.js';
import { makeUpsReport, recapReport } from './recap.js';
import { datesSkippedBefore, scheduleReport } from './schedule.js';
import { scorecardLink } from './scorecard-link.js';
import { standingsReport } from './standings.js';
import { standingsTable } from './team-tables.js';
import { teamReport } from './team.js';

export interface Page {
  readonly file: string;
  readonly format: 'html' | 'pdf';
  readonly report: Report;
}

const PDFS = {
  standings: { text: 'Standings PDF', link: 'standings.pdf' },
  recap: { text: 'Recaps PDF', link: 'recap.pdf' },
  lanes: { text: 'Lanes PDF', link: 'lanes.pdf' },
  final: { text: 'Final order PDF', link: 'final.pdf' },
  records: { text: "Bowlers' records PDF", link: 'records.pdf' },
  makeUps: { text: 'Make-ups PDF', link: 'make-ups.pdf' },
};

const hasLaneSheets = ({ next }: Season): boolean => next !== undefined && !isUndrawn(next);

export const menuOf = ({ week, next }: Season): Links =>
  links(
    { text: 'Standings', link: 'index.html' },
    week && { text: `Week ${week.number}`, link: weekPage(week.number) },
    next && { text: 'Next week', link: weekPage(next.number) },
    { text: 'Schedule', link: 'schedule.html' },
    { text: 'Awards', link: 'awards.html' },
    { text: 'Scorecard', link: SCORECARD_PAGE },
  );

const linksSection = (list: Links, heading?: string): Section => ({
  name: 'Links',
  heading,
  only: 'screen',
  blocks: [list],
});

/** One tap leads to the lineups of a match, on the week's page. */
function lineupsSection(season: Season, week: Week): Section {
  const list = knownMatches(season, week).map((match) => ({
    text: lanesHeading(match) + postponedMark(season, match),
    link: matchLink(match),
  }));
  return linksSection(links(...list), `Lineups for week ${week.number}`);
}

/** Above the lineups of a match that is to be bowled on the night. */
function withLinkToKeepScore(section: Section, season: Season, week: Week): Section {
  const match = knownMatches(season, week).find((each) => matchAnchor(each) === section.anchor);
  if (!match || match.postponed || match.points) return section;
  const link = { text: `Keep score: ${pairingOf(match)}`, link: scorecardLink(season, week, match) };
  return { ...section, blocks: [links(link), ...section.blocks] };
}

/** The segments that are over, and the whole season. A league without segments has just its one table. */
function otherTables(season: Season): Section[] {
  const others = [...segmentsBegun(season), WHOLE_SEASON].filter((each) => each !== segmentShown(season));
  const nameOf = (segment: Segment) => (segment === WHOLE_SEASON ? 'Whole season' : segment.name);
  return (segmentsBegun(season).length > 1 ? others : []).map((segment, index) => ({
    name: nameOf(segment),
    heading: `Standings: ${nameOf(segment)}`,
    anchor: `table-${index + 1}`,
    only: 'screen',
    blocks: [standingsTable(season, segment)],
  }));
}

function homePage(season: Season, standings: Report): Report {
  const { week, next } = season;
  const tables = otherTables(season);
  const toTables = links(...tables.map(({ name, anchor }) => ({ text: name, link: `#${anchor}` })));
  const sections = standings.sections.flatMap((section) => {
    if (section.name === 'Standings') return { ...section, blocks: [toTables, ...section.blocks] };
    return next && hasLaneSheets(season) && section.name === 'Next week'
      ? [section, lineupsSection(season, next)]
      : section;
  });
  const toPdfs = links(
    PDFS.standings,
    week && PDFS.recap,
    hasLaneSheets(season) && PDFS.lanes,
    isOver(season) && PDFS.final,
    isOver(season) && PDFS.records,
    season.outstanding.length > 0 && PDFS.makeUps,
  );
  return { ...standings, sections: [linksSection(toPdfs), ...sections, ...tables] };
}

/** A screen has each week's matches by name. Paper has the sheet's grid of team numbers, which fits one page. */
function schedulePage(season: Season): Report {
  const { league, next } = season;
  const sheet = scheduleReport(season);
  const anchorOf = ({ number }: Week) => `week-${number}`;
  const nightOff = (date: string): Section => ({
    name: date,
    heading: date,
    only: 'screen',
    blocks: notes('No bowling.'),
  });
  const weeks = league.weeks.flatMap((week): Section[] => {
    const toResults = { text: `Results of week ${week.number}`, link: weekPage(week.number) };
    const own: Section = {
      name: weekTitle(week),
      heading: (week === next ? 'Next: ' : '') + weekTitle(week),
      anchor: anchorOf(week),
      only: 'screen',
      blocks: [...pairingsOf(season, week), links(season.weeks.includes(week) && toResults)],
    };
    return [...datesSkippedBefore(league, week).map(nightOff), own];
  });
  const toNext = links(next && { text: `Go to the next week, ${next.number}`, link: `#${anchorOf(next)}` });
  const grid = sheet.sections.map((section): Section =>
    section.name === 'Schedule' ? { ...section, only: 'print' } : section,
  );
  return { ...sheet, sections: [linksSection(toNext), ...weeks, ...grid] };
}

function weekReport(history: History, season: Season, week: Week): Report {
  const isBowled = season.weeks.includes(week);
  if (!isBowled && (week !== season.next || isUndrawn(week))) {
    const matches = { name: 'Matches', heading: 'Matches', blocks: pairingsOf(season, week, true) };
    return { ...masthead(season.league, weekTitle(week)), sections: [matches], data: {} };
  }
  const recap = recapReport(isBowled ? seasonAfter(history, week.number) : season, week);
  const sections = isBowled
    ? [linksSection(links(week === season.week && PDFS.recap)), ...recap.sections]
    : [
        linksSection(links(PDFS.lanes)),
        lineupsSection(season, week),
        ...recap.sections.map((section) => withLinkToKeepScore(section, season, week)),
      ];
  return { ...recap, sections };
}

/** Each report is made as it is asked for. `corrections` are those to earlier weeks, in words. */
export function* pagesOf(history: History, season: Season, corrections?: readonly string[]): Generator<Page> {
  const { league, week, next } = season;
  const pdf = (file: string, report: Report): Page => ({ file, format: 'pdf', report });
  const page = (file: string, report: Report): Page => ({ file, format: 'html', report });
  const standings = standingsReport(season, corrections);
  yield pdf(PDFS.standings.link, standings);
  if (week) yield pdf(PDFS.recap.link, recapReport(season, week));
  if (next && hasLaneSheets(season)) yield pdf(PDFS.lanes.link, recapReport(season, next));
  if (isOver(season)) yield pdf(PDFS.final.link, finalReport(season));
  if (isOver(season)) yield pdf(PDFS.records.link, recordsReport(season));
  if (season.outstanding.length > 0) yield pdf(PDFS.makeUps.link, makeUpsReport(season));

  yield page('index.html', homePage(season, standings));
  yield page('schedule.html', schedulePage(season));
  yield page('awards.html', averagesReport(season, false));
  for (const each of league.weeks) yield page(weekPage(each.number), weekReport(history, season, each));
  const records = recordsOf(season, true);
  const places = standingsOf(season, currentSegment(season));
  for (const team of league.teams) {
    const standing = places.find((each) => each.team === team);
    const members = records.filter((record) => record.team === team);
    yield page(pageOf(team), teamReport(season, team, members, standing));
  }
  for (const record of records) yield page(pageOf(record.bowler), bowlerReport(season, record));
}
