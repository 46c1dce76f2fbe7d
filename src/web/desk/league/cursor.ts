// Where the cursor goes in a week's form.
import { type BoxAddress, LANDMARK } from '../../../app/editor/landmarks.js';
import { NIGHT_LONG_MARK } from '../../../app/editor/week-edits.js';

/** Once the dialog that is open has given the focus back. */
export function focusBox(box: BoxAddress): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLInputElement>(`[data-landmark="${LANDMARK.box(box)}"]`)?.focus(),
  );
}

/** An A has filled the rest of its row, or is about to. */
function isFilledBy(mark: HTMLInputElement, box: HTMLInputElement): boolean {
  const isInRow = box !== mark && box.closest('tr') === mark.closest('tr');
  return isInRow && NIGHT_LONG_MARK.test(mark.value) && (box.value === '' || NIGHT_LONG_MARK.test(box.value));
}

/** Enter and Tab go on to the next score that is to be typed, and the arrows go up and down a game. */
export function moveOnKey(event: KeyboardEvent): void {
  const { target, key, shiftKey } = event;
  if (!(target instanceof HTMLInputElement) || !target.dataset.game) return;
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  if (!isVertical && key !== 'Enter' && key !== 'Tab') return;
  const goesBack = shiftKey || key === 'ArrowUp';
  // Tab leaves a match by its buttons, so that a keyboard can reach them.
  const scope = key === 'Tab' ? target.closest('section') : document;
  const alike = target.matches('.check') ? 'input.check' : 'input[data-score]';
  const wanted = isVertical ? `input[data-game="${target.dataset.game}"]` : alike;
  const isPassedOver = (box: HTMLInputElement) => box.matches('.settled') || isFilledBy(target, box);
  const boxes = [...(scope?.querySelectorAll<HTMLInputElement>(wanted) ?? [])].filter(
    (box) => box === target || isVertical || goesBack || !isPassedOver(box),
  );
  const next = boxes[boxes.indexOf(target) + (goesBack ? -1 : 1)];
  if (!next && key === 'Tab') return;
  event.preventDefault();
  const finish = document.querySelector<HTMLElement>('#finish > button');
  (next ?? (isVertical || goesBack ? undefined : finish))?.focus();
  next?.select();
}
