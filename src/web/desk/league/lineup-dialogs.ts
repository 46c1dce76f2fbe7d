// Who bowls in a match: a substitute or a vacancy, the order, an absence, an injury and a pre-bowl.
import { stringify } from 'csv-stringify/sync';
import type { Answers } from '../../../app/editor/rule-answers.js';
import type { WeekEdit } from '../../../app/editor/week-edits.js';
import type { ScoreBox } from '../../../app/editor/week-form.js';
import { PREBOWLED } from '../../../league/edit/week-files.js';
import { alphabet, covers, weekFileName } from '../../../league/model.js';
import { groupBy, range } from '../../../lists.js';
import { freeName } from '../../../paths.js';
import { nameKey } from '../../../read/names.js';
import { allOf, namesIn, asCell } from '../../../text.js';
import { agrees, asChoices, askUser, type Choices, type FieldSpec } from '../parts/fields.js';
import { changeFolder, openLeague } from './changes.js';
import { focusBox } from './cursor.js';
import { editWeek, whichWeek } from './forms.js';
import type { MatchInWeek } from './match-dialogs.js';
import { numberIn } from './words.js';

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
    team.nights.flatMap(({ name, boxes }) => (name === undefined ? [] : { name, team, boxes })),
  );

function bowlerIn(of: MatchInWeek, name: string | undefined) {
  const found = bowlersIn(of).find((each) => each.name === name);
  if (!found) throw new Error('Choose a bowler.');
  return found;
}

/** Gives false if the user would rather keep them. */
async function mayReplace(boxes: readonly (ScoreBox | undefined)[]): Promise<boolean> {
  const scores = boxes.flatMap((box) => (box && /^\d/.test(box.text) ? box.text : []));
  const intro = `This takes out what was typed there: ${allOf(scores)}.`;
  return scores.length === 0 || agrees({ title: 'Those games have scores', intro, action: 'Take them out' });
}

const gameField = ({ view }: MatchInWeek, label: string): FieldSpec => ({
  name: 'game',
  label,
  choices: asChoices(range(view.week.games).map((game) => game + 1)),
});
const bowlerField = (of: MatchInWeek): FieldSpec => ({
  name: 'bowler',
  label: 'Bowler',
  choices: asChoices(namesIn(bowlersIn(of))),
});

/** Those who are likeliest come first: the substitutes, and these teams' own. */
function whoMayBowl({ league, view, form }: MatchInWeek): Choices {
  const members = league.memberships.filter((each) => covers(each, view.week.number));
  const rankOf = ({ team }: (typeof members)[number]) =>
    !team ? 0 : namesIn(form.teams).includes(team.name) ? 1 : 2;
  const sorted = members.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || alphabet.compare(a.bowler.name, b.bowler.name),
  );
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
      const typed = (isNew(answers) ? answers.name : answers.bowler) ?? '';
      const isKnown =
        typed === NOBODY || of.league.bowlers.some(({ name }) => nameKey(name) === nameKey(typed));
      const edit: WeekEdit = {
        kind: 'holder',
        team: team.name,
        place,
        game,
        bowler: typed === NOBODY ? undefined : typed,
      };
      const inPlace = team.nights.flatMap((night) => (night.place === place ? night.boxes.slice(game) : []));
      if (typed === NOBODY && !(await mayReplace(inPlace))) return;
      if (isKnown) await editWeek(of.view, edit);
      else
        await changeFolder({
          calls: [['addBowler', undefined, { name: typed, average: numberIn(answers.average) }]],
          inWeek: { ...whichWeek(of.view), edits: [edit] },
        });
      if (typed !== NOBODY) focusBox({ team: team.number, place, game });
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
      return editWeek(of.view, { kind: 'swap', team: team.name, place, other: Number(answers.to) - 1 });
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
    async onAnswers(answers) {
      const { name, team, boxes } = bowlerIn(of, answers.bowler);
      const later = answers.why === 'late' ? [] : range(of.view.week.games).map(() => 'A');
      const texts = [isHurt(answers) ? `i${numberIn(answers.score)}` : 'A', ...later];
      const game = Number(answers.game) - 1;
      if (!(await mayReplace(boxes.slice(game, game + texts.length)))) return;
      await editWeek(of.view, { kind: 'scores', team: team.name, bowler: name, game, texts });
    },
  });
}

/** In a file of their own, so that the week does not count as begun. */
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
    onAnswers(answers) {
      const { name, team, boxes } = bowlerIn(of, answers.bowler);
      if (boxes.some((box) => box?.text))
        throw new Error(`${name} has scores in this week already. Take those out first.`);
      const path = freeName(`${PREBOWLED}/${weekFileName(number)}.csv`, (each) =>
        openLeague().files.has(each),
      );
      const text = stringify([
        ['Team', 'Player', ...headings],
        [asCell(team.name), asCell(name), ...headings.map((heading) => numberIn(answers[heading]))],
      ]);
      return changeFolder({ calls: [['preBowl', number, path]], along: new Map([[path, text]]) });
    },
  });
}
