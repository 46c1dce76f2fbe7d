// Starting a league: its bowlers, its rules and its schedule. What the answers would make is worked out as they are typed.
import { afterSeason, NO_LEAGUE_YET, USUAL_ANSWERS } from '../../../app/editor/start-form.js';
import type { LeagueWork, StartWork } from '../../../app/editor/work.js';
import { useJob } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { Fields } from '../parts/fields.js';
import { useIncoming } from '../parts/incoming.js';
import { Problems } from '../parts/problems.js';
import { run } from '../state/commands.js';
import { begin, desk } from '../state/desk.js';
import { moveTo } from '../state/position.js';
import { say } from '../state/screen.js';
import { keepAnswer, NAME_FIELDS, RuleFields } from './rule-fields.js';
import { Bowlers } from './start-bowlers.js';
import { receive } from './start-incoming.js';
import { NewSchedule } from './start-schedule.js';

export const beginLeague = (): void => begin(NO_LEAGUE_YET, { title: 'A new league', isFrom: 'desk' });

/** Beside last season, which stays as it is. */
export function beginNextSeason(work: LeagueWork): void {
  begin(afterSeason(work), { title: 'The next season', isFrom: 'desk' });
  scrollTo(0, 0);
}

async function start(): Promise<void> {
  if (desk.copy) moveTo(desk.copy.id, { tab: 'Sheets' });
  await run({ kind: 'startLeague' });
  say('The league is ready, and these are its first lane sheets. Save it to a file.');
  scrollTo(0, 0);
}

export function StartScreen({ work }: { readonly work: StartWork }) {
  const { file, answers: given } = work.settings;
  const hasBowlers = file !== undefined || Boolean(given.roster?.trim());
  const job = useJob('viewStart', hasBowlers ? work : undefined);
  const view = hasBowlers ? job.output : undefined;
  const refusal = hasBowlers && (job.failure ?? view?.refusal);
  const answers = { ...USUAL_ANSWERS, ...view?.usual, ...given };
  useIncoming(receive);
  return (
    <main class="league narrow" aria-busy={hasBowlers && job.isStale}>
      <section class="card">
        <h2>1. Who bowls</h2>
        <Fields fields={NAME_FIELDS} answers={answers} onAnswer={keepAnswer} />
        <Bowlers hasLastSeason={file !== undefined} answers={answers} view={view} />
      </section>
      <section class="card">
        <h2>2. The rules</h2>
        <RuleFields answers={answers} onAnswer={keepAnswer} isBrief />
      </section>
      <section class="card">
        <h2>3. The schedule</h2>
        <NewSchedule answers={answers} league={view?.league} />
      </section>
      <Problems problems={view?.problems ?? []} />
      <div class="foot">
        {refusal && <span class="note error">{refusal}</span>}
        <Button look="main" does={start}>
          Start the league
        </Button>
      </div>
    </main>
  );
}
