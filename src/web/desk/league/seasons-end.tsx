// What follows the last week: the champion, the season's papers, and the next season.
import { hasPlayoffs } from '../../../app/editor/terms.js';
import { folderOf } from '../../../app/editor/work.js';
import { ask } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { downloadPdf } from '../parts/outputs.js';
import { askForPlayoffs } from './playoffs.js';
import type { LeagueProps } from './props.js';
import { beginNextSeason } from './start.js';

export const PAPERS = [
  { label: 'Final standings and awards', sheet: 'final' },
  { label: 'Averages for the association', sheet: 'association' },
  { label: "Every bowler's record", sheet: 'records' },
] as const;

export function SeasonsEnd({ work, league, view }: Pick<LeagueProps, 'work' | 'league' | 'view'>) {
  async function download({ label, sheet }: (typeof PAPERS)[number]) {
    const pdf = await ask('sheetOfLeague', { ...folderOf(work), sheet, format: 'pdf' });
    downloadPdf(`${league.name}, ${label.toLowerCase()}`, pdf);
  }
  return (
    <section class="card" aria-label="The season's papers">
      <h3>{view.champion ? `The season is over. Champion: ${view.champion}` : "The season's papers"}</h3>
      <p class="buttons">
        {PAPERS.map((paper) => (
          <Button does={() => download(paper)}>{paper.label}</Button>
        ))}
      </p>
      <p class="buttons">
        <Button does={() => beginNextSeason(work)}>Start the next season</Button>
        {view.rollOffs.length === 0 && !hasPlayoffs(league) && (
          <Button look="quiet" does={() => askForPlayoffs(league)}>
            There are playoffs to come
          </Button>
        )}
      </p>
    </section>
  );
}
