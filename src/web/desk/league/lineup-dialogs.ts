// Who bowls in a match: a substitute or a vacancy, the order, an absence, an injury and a pre-bowl.
import type { Answers } from '../../../app/editor/rule-answers.js';
import { byName, covers } from '../../../app/editor/terms.js';
import { groupBy, range } from '../../../lists.js';
import { namesIn } from '../../../text.js';
import { asChoices, askUser, type Choices, type FieldSpec } from '../parts/fields.js';
import { run } from '../state/commands.js';
import { focusBox } from './cursor.js';
import { whichWeek } from './forms.js';
import type { MatchInWeek } from './match-dialogs.js';
import { figureTyped } from './words.js';

/** No name has a tab in it. */
const NEW = '\tnew';
const NOBODY = '\tnobody';

const placeChoices = ({ form }: MatchInWeek): Choices =>
  form.teams.flatMap((team, side) =>
    Array.from(
      groupBy(team.nights, ({ place }) => place),
      ([place, nights]) => {
        const holders = nights.map(({ name = 'Vacancy' }) => name).join(', then ');
        return [`${side} ${place}`, `${holders} (${team.name})`] as const;
      },
    ),
  );

function placeIn({ form }: MatchInWeek, answer = '') {
  const [side = 0, place = 0] = answer.split(' ').map(Number);
  const team = form.teams[side];
  if (!team) throw new Error('Choose a place.');
  return { team, place };
}

const bowlersIn = ({ form }: MatchInWeek) =>
  form.teams.flatMap((team) =>
    team.nights.flatMap(({ name }) => (name === undefined ? [] : { name, team: team.name })),
  );

function whichBowler(of: MatchInWeek, { bowler }: Answers) {
  const found = bowlersIn(of).find(({ name }) => name === bowler);
  if (!found) throw new Error('Choose a bowler.');
  return { ...whichWeek(of.view), team: found.team, bowler: found.name };
}

const gameField = ({ view }: MatchInWeek, label: string): FieldSpec => ({
  name: 'game',
  label,
  choices: asChoices(range(view.week.games).map((game) => game + 1)),
});
const bowlerField = (of: MatchInWeek): FieldSpec => ({
  name: 'bowler',
  label: 'Bowler',
  choices: asChoices([...new Set(namesIn(bowlersIn(of)))]),
});

/** Those who are likeliest come first: the substitutes, and these teams' own. */
function whoMayBowl({ league, view, form }: MatchInWeek): Choices {
  const members = league.memberships.filter((each) => covers(each, view.week.number));
  const rankOf = ({ team }: (typeof members)[number]) =>
    !team ? 0 : namesIn(form.teams).includes(team.name) ? 1 : 2;
  const sorted = members.toSorted((a, b) => rankOf(a) - rankOf(b) || byName(a.bowler, b.bowler));
  return sorted.map(({ bowler, team }) => [
    bowler.name,
    team ? `${bowler.name} (${team.name})` : bowler.name,
  ]);
}

export function askForSubstitute(of: MatchInWeek): void {
  const isNew = ({ bowler }: Answers) => bowler === NEW;
  askUser({
    title: 'A substitute',
    fields: [
      { name: 'place', label: 'In the place of', choices: placeChoices(of) },
      gameField(of, 'From game'),
      {
        name: 'bowler',
        label: 'Who bowls',
        choices: [[NEW, 'Somebody new'], [NOBODY, 'Nobody: it is a vacancy'], ...whoMayBowl(of)],
      },
      { name: 'name', label: 'Name', required: true, when: isNew },
      {
        name: 'average',
        label: 'Entering average',
        kind: 'figure',
        hint: 'Empty if they have none',
        when: isNew,
      },
    ],
    action: 'Put them in',
    async onAnswers(answers) {
      const { team, place } = placeIn(of, answers.place);
      const game = Number(answers.game) - 1;
      const spot = { ...whichWeek(of.view), team: team.name, place, game };
      if (answers.bowler === NOBODY) return run({ kind: 'vacate', ...spot });
      const bowler = (isNew(answers) ? answers.name : answers.bowler) ?? '';
      const average = isNew(answers) ? figureTyped(answers.average) : undefined;
      await run({ kind: 'substitute', ...spot, bowler, average });
      return focusBox({ team: team.number, place, game });
    },
  });
}

export function askForOrder(of: MatchInWeek): void {
  askUser({
    title: 'The order of the lineup',
    fields: [
      { name: 'place', label: 'Bowler', choices: placeChoices(of) },
      {
        name: 'to',
        label: 'Changes places with number',
        choices: asChoices(range(of.league.lineup).map((at) => at + 1)),
      },
    ],
    action: 'Change places',
    onAnswers(answers) {
      const { team, place } = placeIn(of, answers.place);
      return run({
        kind: 'swapPlaces',
        ...whichWeek(of.view),
        team: team.name,
        place,
        other: Number(answers.to) - 1,
      });
    },
  });
}

/** A tablet's pad of figures has no A. */
export function askForAbsence(of: MatchInWeek): void {
  const isHurt = ({ why }: Answers) => why === 'hurt';
  askUser({
    title: 'Absent or hurt',
    fields: [
      bowlerField(of),
      {
        name: 'why',
        label: 'What happened',
        choices: [
          ['absent', 'Absent from this game on'],
          ['late', 'Missed only this game'],
          ['hurt', 'Hurt in this game, and stopped'],
        ],
      },
      gameField(of, 'Game'),
      {
        name: 'score',
        label: 'The score that the league allows',
        kind: 'figure',
        hint: 'It counts for the team only',
        required: true,
        when: isHurt,
      },
    ],
    action: 'Mark it',
    onAnswers: (answers) =>
      run({
        kind: 'absence',
        ...whichBowler(of, answers),
        game: Number(answers.game) - 1,
        isForOneGame: answers.why === 'late',
        allowed: isHurt(answers) ? figureTyped(answers.score) : undefined,
      }),
  });
}

export function askForPreBowl(of: MatchInWeek): void {
  const { number, games } = of.view.week;
  const headings = range(games).map((game) => `Game ${game + 1}`);
  askUser({
    title: `A pre-bowl for week ${number}`,
    fields: [
      bowlerField(of),
      ...headings.map((label): FieldSpec => ({ name: label, label, kind: 'figure', required: true })),
    ],
    action: 'Keep the games',
    onAnswers: (answers) =>
      run({
        kind: 'preBowl',
        ...whichBowler(of, answers),
        scores: headings.flatMap((heading) => figureTyped(answers[heading]) ?? []),
      }),
  });
}
