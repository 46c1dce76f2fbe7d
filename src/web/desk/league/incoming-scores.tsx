// Scores for a week that come as a table or from the phones. They are read as on the first screen, and then become the week's.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { TableCommand } from '../../../app/editor/apply.js';
import type { Entry } from '../../../app/editor/entries.js';
import type { Choices } from '../../../app/editor/incoming-scores.js';
import type { WeekView } from '../../../app/editor/league-view.js';
import { sourcesOf } from '../../../app/editor/tables.js';
import { workOfKind } from '../../../app/editor/transaction.js';
import { folderOf, type LeagueWork, type TableWork } from '../../../app/editor/work.js';
import type { League, Week } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import { ask, useJob } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { applied, inTurn, run } from '../state/commands.js';
import { Checker } from '../table/checker.js';
import { chosenAsTables } from '../table/recall.js';
import { whichWeek } from './forms.js';
import { IncomingReview } from './incoming-review.js';

export const incomingOf = async (
  files: readonly File[],
  { scoring, sheet, columns }: League,
  week: Week | undefined,
) =>
  ask('openForWeek', {
    ...(await chosenAsTables(files)),
    scoring,
    sheet,
    columns,
    week: week && { number: week.number, date: week.date },
  });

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
  // The table is no part of the league until it is added, and so has no steps in its history.
  const runOnTable = (command: TableCommand | Entry) =>
    inTurn(async () => {
      latest.current = workOfKind('table', (await applied(latest.current, command)).work);
      setWork(latest.current);
    });
  const job = useJob('viewTables', work);
  const isRead = job.output?.found !== undefined && job.failure === undefined;
  const incoming = useMemo(
    () => ({ sources: sourcesOf(work), options: work.settings.options, ...whichWeek(view), ...choices }),
    [work, choices],
  );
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
    if (await run({ kind: 'addScores', ...incoming })) onEnd();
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
      <Checker work={work} job={job} run={runOnTable} />
    </section>
  );
}
