// The playoffs: adding them, what is at stake in a round, and what the season's end still needs.
import { OF_A_LEAGUE } from '../../../app/editor/controls.js';
import { hasPlayoffs } from '../../../app/editor/terms.js';
import { matchInWords, stakeInWords } from '../../../app/editor/words.js';
import type { League, Match, Week } from '../../../league/model.js';
import { range } from '../../../lists.js';
import { Button } from '../parts/controls.js';
import { askUser, type Choices } from '../parts/fields.js';
import { run } from '../state/commands.js';
import type { LeagueProps } from './props.js';
import { askForRollOff } from './schedule-dialogs.js';

export function askForPlayoffs({ segments, teams }: League): void {
  const hasWinners = segments.length > 1 || teams.some(({ division }) => division);
  askUser({
    title: 'Playoffs',
    intro:
      'They follow the last week, and are bowled for places: the points in the standings stay as they are. Each round gets its teams when the week before it is finished.',
    fields: [
      {
        name: 'rounds',
        label: 'Rounds',
        kind: 'long',
        choices: [
          ['final', 'A final, of two teams'],
          ['semi-finals', 'Semi-finals and finals, of four teams'],
        ],
      },
      {
        name: 'from',
        label: 'Who takes part',
        kind: 'long',
        choices: [
          ['winners', `The winners of the ${segments.length > 1 ? 'segments' : 'divisions'}`],
          ['standings', "The top of the season's standings"],
        ],
        hint: 'Any room that the winners leave goes to the best of the others',
        when: () => hasWinners,
      },
      { name: 'othersBowl', label: 'The other teams bowl too, for nothing', kind: 'tick' },
    ],
    action: 'Add them',
    onAnswers: ({ rounds, from, othersBowl }) =>
      run({
        kind: 'addPlayoffs',
        hasSemiFinals: rounds === 'semi-finals',
        from: hasWinners && from === 'winners' ? 'winners' : 'standings',
        othersBowl: othersBowl === 'true',
      }),
  });
}

type Stake = Pick<Match, 'decides' | 'semiFinal'>;

const SEMI_FINAL = 'semi-final';

const choiceOf = ({ decides, semiFinal }: Stake): string => (semiFinal ? SEMI_FINAL : String(decides ?? ''));

const stakeChosen = (choice = ''): Stake =>
  choice === SEMI_FINAL ? { semiFinal: true } : { decides: Number(choice) || undefined };

export function askAboutStakes({ number, matches }: Week, { teams }: League): void {
  const stakes: Stake[] = [
    {},
    { semiFinal: true },
    ...range(teams.length - 1).map((at) => ({ decides: at + 1 })),
  ];
  const choices: Choices = stakes.map((stake) => [choiceOf(stake), stakeInWords(stake)]);
  askUser({
    title: `At stake in week ${number}`,
    fields: matches.map((match, at) => ({
      name: String(at),
      label: matchInWords(match),
      kind: 'long',
      choices,
    })),
    answers: Object.fromEntries(matches.map((match, at) => [at, choiceOf(match)])),
    action: 'Change it',
    onAnswers: (answers) =>
      run({ kind: 'setStakes', week: number, stakes: matches.map((_, at) => stakeChosen(answers[at])) }),
  });
}

const BY_HAND = `To choose its teams yourself, press "${OF_A_LEAGUE.change}" beside it under "${OF_A_LEAGUE.schedule}", and then "At stake".`;

/** A first place that is still open, and a round that cannot be drawn. */
export function StillToSettle({ view, league }: Pick<LeagueProps, 'view' | 'league'>) {
  return (
    <>
      {view.rollOffs.map((due) => (
        <p class="note warning">
          {due.why} <Button does={() => askForRollOff(league, due)}>Roll it off</Button>{' '}
          {view.isOver && !hasPlayoffs(league) && (
            <Button does={() => askForPlayoffs(league)}>Bowl playoffs</Button>
          )}
        </p>
      ))}
      {view.whyUndrawn && (
        <p class="note warning">
          {view.whyUndrawn} {view.rollOffs.length === 0 && BY_HAND}
        </p>
      )}
    </>
  );
}
