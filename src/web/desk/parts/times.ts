// A moment on this computer's clock.

const isToday = (moment: Date): boolean => moment.toDateString() === new Date().toDateString();

export function timeInWords(milliseconds: number): string {
  const moment = new Date(milliseconds);
  const time = moment.toLocaleTimeString([], { timeStyle: 'short' });
  return `${isToday(moment) ? 'today' : moment.toLocaleDateString('en-GB', { dateStyle: 'medium' })} at ${time}`;
}
