// Finishing a week: what is missing, what has moved, and then all that there is to print and to send.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isError, type PageProblem } from '../../../app/editor/page-problems.js';
import type { PublishWeek } from '../../../app/editor/publishing.js';
import { isWhollyPostponed } from '../../../app/editor/terms.js';
import type { MatchForm } from '../../../app/editor/week-form.js';
import { digestOfFiles } from '../../../app/editor/work.js';
import type { SheetName } from '../../../report/league/index.js';
import { optionsAfter, type Settings } from '../../../suggestions.js';
import { ask } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { Lines } from '../parts/fields.js';
import { downloadPdf, fileNameOf } from '../parts/outputs.js';
import { Problems } from '../parts/problems.js';
import { downloadPicture } from '../parts/sheet.js';
import { outcomeOf, Refusal } from '../state/commands.js';
import { desk } from '../state/desk.js';
import { attempt } from '../state/screen.js';
import { useWeekForm } from './forms.js';
import { StillToSettle } from './playoffs.js';
import { LeagueProblems, linkToWeek } from './problems.js';
import { type LeagueProps, openFolder } from './props.js';
import { isBehind, save } from './save.js';
import { SeasonsEnd } from './seasons-end.js';
import { SiteCard } from './site.js';

/** The recaps' week is named where it is not the one that was finished. */
const pdfsAfter = (week?: number) => ({
  'standings.pdf': 'Standings',
  'recap.pdf': week ? `Recaps of week ${week}` : 'Recaps',
  'lanes.pdf': "Next week's lane sheets",
  'make-ups.pdf': 'Lane sheets for make-ups',
});

interface Finished {
  /** Of the site's files. */
  readonly names: readonly string[];
  /** What this has moved of what was published before. */
  readonly moves: readonly string[];
}

function Published({ names, moves, work, league, view, goTo }: LeagueProps & Finished) {
  const week = view.week?.week.number;
  const last = view.counted.at(-1) ?? 0;
  const { next } = view;
  const title = fileNameOf(league.name);
  async function downloadPictureOf(sheet: SheetName, label: string) {
    const request = { ...(await openFolder()), sheet, after: last, format: 'html', picture: true } as const;
    await downloadPicture(`${title}, after week ${last}, ${label}`, await ask('sheetOfLeague', request));
  }
  async function downloadOne(file: string, label: string) {
    for (const bytes of (await ask('siteOfLeague', { ...(await openFolder()), week, only: file })).values())
      downloadPdf(`${title}, after week ${last}, ${label.toLowerCase()}`, bytes);
  }
  async function downloadOwnRecaps() {
    const request = { ...(await openFolder()), sheet: 'recap', week, format: 'pdf' } as const;
    downloadPdf(`${title}, week ${week}, recaps`, await ask('sheetOfLeague', request));
  }
  // The site's recaps are those of the last week, and an earlier one may have been finished again.
  const isEarlier = week !== undefined && week < last;
  return (
    <>
      {desk.copy && isBehind(desk.copy) && (
        <p class="note warning">
          Save the league now. A browser may clear its own copy, so your file is what counts.{' '}
          <Button look="main" does={save}>
            Save the league's file
          </Button>
        </p>
      )}
      {view.honourScores?.map((words) => (
        <p class="note">
          <b>{words}</b>
        </p>
      ))}
      <StillToSettle view={view} league={league} />
      {view.isOver && <SeasonsEnd {...{ league, view, work }} />}
      {moves.length > 0 && (
        <section class="card" aria-label="What has moved">
          <h3>To replace</h3>
          <p>
            The standings on the wall, the web site, and any recaps that you have printed of the weeks below.
            Sheets has those of every week.
          </p>
          <Lines lines={moves} />
        </section>
      )}
      <div class="ways">
        <section class="card">
          <h3>To print</h3>
          <p class="buttons">
            {Object.entries(pdfsAfter(isEarlier ? last : undefined)).map(
              ([file, label]) =>
                names.includes(file) && <Button does={() => downloadOne(file, label)}>{label}</Button>,
            )}
            {isEarlier && <Button does={downloadOwnRecaps}>Recaps of week {week}</Button>}
          </p>
          <h3>For the group chat</h3>
          <p class="buttons">
            <Button does={() => downloadPictureOf('standings', 'standings')}>Picture of the standings</Button>
            <Button does={() => downloadPictureOf('recap', 'results')}>Picture of the results</Button>
          </p>
        </section>
        <SiteCard name={`${title} site`} week={week} />
      </div>
      {next && <Button does={() => goTo('Week', next)}>On to week {next}</Button>}
    </>
  );
}

/** It is allowed, but they may only have been forgotten. */
const unearnedIn = ({ match, teams }: MatchForm): string[] =>
  teams.flatMap(({ name, hasScores }) =>
    match.forfeit && match.forfeit.name !== name && !match.points && !hasScores
      ? `${name} have no scores, and so earn no points from the forfeit.`
      : [],
  );

function Missing({
  title,
  missing,
  children,
}: {
  title: string;
  missing: readonly string[];
  children: ComponentChildren;
}) {
  if (missing.length === 0) return null;
  return (
    <section class="note error" aria-label={title}>
      {children}
      <ul>
        {missing.map((words) => (
          <li>{words}</li>
        ))}
      </ul>
    </section>
  );
}

export function Finish(props: LeagueProps) {
  const { work, view, league, goTo, isStale } = props;
  const [outcome, setOutcome] = useState<{
    problems: readonly PageProblem[];
    finished?: Finished;
    digest?: string;
  }>();
  const number = view.week?.week.number ?? league.firstWeek;
  const { form, isStale: isBeingRead } = useWeekForm(work, view.week);
  const { matches = [] } = form ?? {};
  const { problems } = view;
  const missing = matches.flatMap((match) => match.missing);
  const inOtherWeeks = view.unfinished.filter(({ week }) => week !== number);
  const unearned = matches.flatMap(unearnedIn);
  const hasNoFault = !isBeingRead && missing.length + inOtherWeeks.length === 0 && !problems.some(isError);
  const counts =
    view.counted.includes(number) || (view.week !== undefined && isWhollyPostponed(view.week.week));
  const isReady = hasNoFault && counts;
  const needsALook = view.moves.length + unearned.length + problems.length > 0;

  async function publish(options?: PublishWeek) {
    const digestNow = () => desk.copy && digestOfFiles(desk.copy.work.files);
    try {
      const { siteNames } = await outcomeOf({ kind: 'publish', week: number, ...options });
      setOutcome({
        problems: [],
        finished: siteNames && { names: siteNames, moves: view.moves },
        digest: digestNow(),
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.refused.problems.length === 0) throw error;
      setOutcome({ problems: error.refused.problems, digest: digestNow() });
    }
  }

  const needsNoClick = isReady && !needsALook && !outcome;
  useEffect(() => {
    if (needsNoClick && !isStale)
      attempt(() => publish().finally(() => setOutcome((known) => known ?? { problems: [] })));
  }, [view, form, isStale]);

  const current = outcome?.digest === digestOfFiles(work.files) ? outcome : undefined;
  if (current?.finished)
    return (
      <>
        <h2>Week {number} is finished</h2>
        <Published {...props} {...current.finished} />
      </>
    );
  return (
    <>
      <h2 aria-busy={needsNoClick}>
        Finishing week {number}
        {needsNoClick && '…'}
      </h2>
      <Missing title="Still missing" missing={missing}>
        <b>These scores are still missing.</b> If a match was not bowled, postpone it or record a forfeit.
      </Missing>
      {inOtherWeeks.map((each) => (
        <Missing title={`Still missing in week ${each.week}`} missing={each.missing}>
          <b>Week {each.week} lacks scores, and the standings need them.</b> {linkToWeek(goTo)(each)}
        </Missing>
      ))}
      {hasNoFault && !counts && !isStale && (
        <p class="note error">
          This week does not count yet. It has no game, or it waits for a week before it.
        </p>
      )}
      {unearned.map((words) => (
        <p class="note warning">{words}</p>
      ))}
      <LeagueProblems {...{ problems, league, isStale }} placeOf={linkToWeek(goTo, number)} />
      <Problems
        problems={current?.problems ?? []}
        onFix={({ edits }) => publish(optionsAfter<Settings>(edits, {}))}
      />
      {isReady && view.moves.length > 0 && (
        <section class="card" aria-label="What has moved">
          <h3>What has moved since it was published</h3>
          <Lines lines={view.moves} />
        </section>
      )}
      <p class="buttons">
        {isReady && (needsALook || outcome) && (
          <Button look="main" does={publish}>
            Publish
          </Button>
        )}
        <Button does={() => goTo('Week')}>Back to the scores</Button>
      </p>
    </>
  );
}
