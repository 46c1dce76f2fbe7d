import fc from 'fast-check';
import { readResults } from '../../src/index.js';
import { toResultFile } from '../../src/scorecard/download.js';
import { ballsOf, deliveriesOf } from '../../src/scorecard/night.js';
import { fromResultFile } from '../../src/scorecard/open.js';
import { fromSaved, toSaved } from '../../src/scorecard/storage.js';
import { record, undo } from '../../src/scorecard/undo.js';
import { naive, seeded } from '../support/naive.js';
import { inOrder, randomNights } from '../support/night.js';
import { markedScoreOf } from '../../src/scorecard/figures.js';

const holds = (check) =>
  fc.assert(fc.asyncProperty(randomNights, check), seeded(Number(process.env.FUZZ_RUNS ?? 100)));
const cardOf = ([first, ...others]) => others.reduce(record, { night: first, past: [] });

test('Undo gives the night before each action, even after a reload', () =>
  holds(async (nights) => {
    const changes = nights.filter((night, at) => JSON.stringify(night) !== JSON.stringify(nights[at - 1]));
    let card = fromSaved(toSaved(cardOf(nights)));
    for (const night of changes.toReversed()) {
      expect(card.night).toEqual(night);
      card = undo(card);
    }
  }));

test('Download and Open give the same night, whatever system the page is set to', () =>
  holds(async (nights) => {
    const night = nights.at(-1);
    const opened = await fromResultFile({ name: 'night', content: toResultFile(night) }, 'current-frame');
    expect({ ...opened, night: opened.night && inOrder(opened.night) }).toEqual({
      night: inOrder(night),
      messages: '',
    });
  }));

test('the command gives the scores of the rules, under their game numbers', () =>
  holds(async (nights) => {
    const night = nights.at(-1);
    fc.pre(night.balls.some(({ player, game }) => !markedScoreOf(night, player, game)));
    const expected = night.players.flatMap(({ name }, player) =>
      Array.from({ length: night.game + 1 }, (_, game) =>
        naive(ballsOf(deliveriesOf(night, player, game)), night.scoring),
      ).flatMap(({ verdict, score }, game) => (verdict === 'legal' ? [[name, game + 1, score]] : [])),
    );
    const { players, warnings } = await readResults(toResultFile(night), { partial: true });
    const read = players.flatMap(({ name, games }) =>
      games.flatMap(({ number, score, complete }, at) => (complete ? [[name, number ?? at + 1, score]] : [])),
    );
    expect([read, warnings]).toEqual([expected, []]);
  }));
