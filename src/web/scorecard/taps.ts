// Fingers tap twice where they meant to tap once.
const DOUBLE_TAP_MILLISECONDS = 700;

/** The second tap of a hasty pair does nothing. */
export function onOneTap(act: () => void): (tap: MouseEvent) => void {
  let last = -Infinity;
  return ({ timeStamp, detail }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || timeStamp - last > DOUBLE_TAP_MILLISECONDS) act();
    last = timeStamp;
  };
}

/** When a tap makes one control give way to another, the second tap of a hasty pair must not land on the new one. */
const SAME_GESTURE = { milliseconds: 500, pixels: 30 };

/** An element may be drawn again as another control, so a control is known by what it says. */
const identityOf = (control: Element): string =>
  control.id || (control.getAttribute('aria-label') ?? control.textContent);

let last: { readonly tap: MouseEvent; readonly identity: string } | undefined;

function isStray(tap: MouseEvent, control: Element): boolean {
  if (!last || last.identity === identityOf(control)) return false;
  const { clientX: x, clientY: y, timeStamp } = last.tap;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const isWhereTheLastWas = left <= x && x <= right && top <= y && y <= bottom;
  const isHasty =
    tap.timeStamp - timeStamp < SAME_GESTURE.milliseconds &&
    Math.hypot(tap.clientX - x, tap.clientY - y) < SAME_GESTURE.pixels;
  return isWhereTheLastWas && isHasty;
}

export function ignoreStrayTaps(): void {
  const judge = (tap: MouseEvent) => {
    const control = tap.target instanceof Element ? tap.target.closest('button, summary') : null;
    const byKeyboard = tap.detail === 0;
    if (!control || byKeyboard) return;
    if (!isStray(tap, control)) return void (last = { tap, identity: identityOf(control) });
    tap.preventDefault();
    tap.stopPropagation();
  };
  addEventListener('click', judge, { capture: true });
}
