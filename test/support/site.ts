import { seasonAfter } from '../../src/league/season.js';
import { menuOf, pagesOf } from '../../src/report/league/site.js';
import { write } from '../../src/write/html.js';
import { load } from './league.js';
import { printedText } from './printed.js';

/** The HTML pages of a league's site. `text` gives what a reader sees of the page whose address begins so. */
export async function siteOf(league, files) {
  const { history } = await load(league, files);
  const season = seasonAfter(history);
  const options = { paper: 'letter', menu: menuOf(season) };
  const pages = new Map(
    [...pagesOf(history, season)]
      .filter(({ format }) => format === 'html')
      .map(({ file, report }) => [file, [...write(report, options)].join('')]),
  );
  const markup = (start) => [...pages].find(([file]) => file.startsWith(start))[1];
  return { pages, markup, text: (start) => printedText(markup(start), 'html') };
}
