// Scores for a week that come as a table or from the phones. They are read as on the first screen, and then become the week's.
import { useMemo, useRef, useState } from 'preact/hooks';
import { sheetOfWeek } from '../../../app/editor/incoming-rows.js';
import type { Choices } from '../../../app/editor/incoming-scores.js';
import type { WeekView } from '../../../app/editor/league-view.js';
import type { League, Week } from '../../../league/model.js';
import { isMeaning } from '../../../read/table/headings.js';
import { isWorkbook } from '../../../read/text/source.js';
import { namesIn } from '../../../text.js';
import { ask, useJob } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { inTurn } from '../state/desk.js';
import { Checker } from '../table/checker.js';
import { recalled } from '../table/recall.js';
import {
  type ChangeTables,
  noTables,
  tablesOf,
  type TableWork,
  withFilesAdded,
  withOptionsOfFile,
} from '../table/tables.js';
import { carryOut, folderOf, type LeagueWork } from './changes.js';
import { whichWeek } from './forms.js';
import { IncomingReview } from './incoming-review.js';

/** A workbook opens on the week's own worksheet, or else on the one that the league names. */
export async function incomingOf(
  files: readonly File[],
  league: League,
  week: Week | undefined,
): Promise<TableWork> {
  const { scoring } = league;
  let work = await recalled(
    await withFilesAdded(noTables(scoring === 'traditional' ? {} : { scoring }), files),
  );
  for (const [name, content] of work.files) {
    const { sheets = [] } = isWorkbook(content) ? await ask('cellsOfFile', { name, content }) : {};
    const sheet = (week && sheetOfWeek(sheets, week)) ?? sheets.find((each) => each === league.sheet);
    if (sheet !== undefined) work = withOptionsOfFile(work, name, { sheet });
  }
  return work;
}

interface IncomingProps {
  readonly first: TableWork;
  readonly work: LeagueWork;
  readonly league: League;
  readonly view: WeekView;
  readonly onEnd: () => void;
}

export function IncomingScores({ first, work: ofLeague, league, view, onEnd }: IncomingProps) {
  const [work, setWork] = useState(first);
  const [choices, setChoices] = useState<Choices>({});
  const latest = useRef(first);
  const change: ChangeTables = (step) =>
    inTurn(async () => setWork((latest.current = await step(latest.current))));
  const tables = useMemo(() => {
    const { sources, options } = tablesOf(work);
    const stated = Object.entries(league.columns).filter(([, meaning]) => isMeaning(meaning));
    return {
      sources,
      options: { ...options, columns: { ...Object.fromEntries(stated), ...options.columns } },
    };
  }, [work]);
  const job = useJob('viewTables', tables);
  const isRead = job.output?.found !== undefined && job.failure === undefined;
  const incoming = useMemo(() => ({ ...tables, ...whichWeek(view), ...choices }), [tables, choices]);
  const request = useMemo(
    () => (isRead ? { ...folderOf(ofLeague), ...incoming } : undefined),
    [isRead, incoming, ofLeague.files],
  );
  const review = useJob('reviewIncoming', request);
  const { tables: reviews = [], isReady = false } = (isRead && !review.failure && review.output) || {};
  const isBusy = job.isStale || (isRead && review.isStale);
  const { number, matches } = view.week;

  async function add() {
    // A cell that was being corrected is taken when this button is pressed, and must be seen first.
    if ((await inTurn(() => latest.current)) !== work) return;
    if (await carryOut((folder) => ask('addIncoming', { ...folder, ...incoming }))) onEnd();
  }

  return (
    <section aria-label="Scores to add" aria-busy={isBusy}>
      <div class="pane-head">
        <h2>Are these the scores of week {number}?</h2>
        <p class="buttons">
          <Button look="main" disabled={!isReady || isBusy} does={add}>
            Add them to week {number}
          </Button>
          <Button does={onEnd}>Cancel</Button>
        </p>
      </div>
      {isRead && review.failure && <p class="note error">{review.failure}</p>}
      {reviews.map((each) => (
        <IncomingReview
          key={each.name}
          {...{ review: each, league, week: number, choices }}
          teams={matches.flatMap(({ teams }) => namesIn(teams))}
          onChoices={(more) => setChoices((old) => ({ ...old, ...more }))}
        />
      ))}
      <Checker work={work} job={job} change={change} />
    </section>
  );
}
