// Scores for a week that come as a table or from the phones. They are read as on the first screen, and then added.
import { extname, join } from 'pathe';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { ChangeCall } from '../../../app/change.js';
import type { WeekView } from '../../../app/league-view.js';
import { type League, weekFileName } from '../../../league/model.js';
import { isMeaning } from '../../../read/table/headings.js';
import { isWorkbook } from '../../../read/text/source.js';
import { ask, useJob } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { inTurn } from '../state/desk.js';
import { Checker } from '../table/checker.js';
import { recalled } from '../table/recall.js';
import {
  type ChangeTables,
  freeName,
  noTables,
  stemOf,
  tablesOf,
  type TableWork,
  withFilesAdded,
} from '../table/tables.js';
import { changeFolder, openLeague } from './changes.js';

export async function incomingOf(files: readonly File[], { scoring }: League): Promise<TableWork> {
  return recalled(await withFilesAdded(noTables(scoring === 'traditional' ? {} : { scoring }), files));
}

const WEEK_IN_A_NAME = /^week[ _-]?\d+[ _-]*/i;

async function addToWeek(work: TableWork, { week, folder, mustListFiles }: WeekView): Promise<boolean> {
  const along = new Map<string, string | Uint8Array>();
  for (const { name, content } of await ask('correctTables', tablesOf(work))) {
    const own =
      stemOf(name)
        .replace(WEEK_IN_A_NAME, '')
        .replace(/[^\p{L}\d]+/gu, '-')
        .replace(/^-|-$/g, '')
        .toLowerCase() || 'scores';
    const extension = isWorkbook(content)
      ? '.xlsx'
      : extname(name).toLowerCase() === '.csv'
        ? '.csv'
        : '.tsv';
    along.set(
      freeName(
        join(folder, `${weekFileName(week.number)}-${own}${extension}`),
        (path) => along.has(path) || openLeague().files.has(path),
      ),
      content,
    );
  }
  const calls = mustListFiles
    ? Array.from(along.keys(), (path): ChangeCall => ['addResults', week.number, path])
    : [];
  return changeFolder({ calls, along, awaitsScores: true });
}

interface IncomingProps {
  readonly first: TableWork;
  readonly league: League;
  readonly view: WeekView;
  readonly onEnd: () => void;
}

export function IncomingScores({ first, league, view, onEnd }: IncomingProps) {
  const [work, setWork] = useState(first);
  const latest = useRef(first);
  const change: ChangeTables = (step) =>
    inTurn(async () => setWork((latest.current = await step(latest.current))));
  const tables = useMemo(() => {
    const { sources, options } = tablesOf(work);
    const ofLeague = Object.entries(league.columns).filter(([, meaning]) => isMeaning(meaning));
    return {
      sources,
      options: { ...options, columns: { ...Object.fromEntries(ofLeague), ...options.columns } },
    };
  }, [work]);
  const job = useJob('viewTables', tables);
  async function add() {
    if (await addToWeek(await inTurn(() => latest.current), view)) onEnd();
  }
  return (
    <section aria-label="Scores to add">
      <div class="pane-head">
        <h2>Are these the scores of week {view.week.number}?</h2>
        <p class="buttons">
          <Button look="main" disabled={!job.output?.found || job.failure !== undefined} does={add}>
            Add them to week {view.week.number}
          </Button>
          <Button does={onEnd}>Cancel</Button>
        </p>
      </div>
      <Checker work={work} job={job} change={change} />
    </section>
  );
}
