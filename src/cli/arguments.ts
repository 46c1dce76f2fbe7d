// Puts the command line in a form that yargs cannot misread in silence.
import { UsageError } from '../errors.js';
import { quote } from '../text.js';
import { BETWEEN_VALUES, FLAGS, LISTS } from './options.js';

const TAKE_NO_VALUE = new Set([...Object.keys(FLAGS), 'help', 'h', 'version']);

const isOption = (word: string): boolean => /^--?[a-z]/i.test(word);

const nameOf = (option: string): string => option.replace(/^--?(?:no-)?|=[^]*/g, '');

const takesNextWord = (word: string): boolean =>
  isOption(word) && !word.includes('=') && !TAKE_NO_VALUE.has(nameOf(word));

/** A game such as "-- 9- X" or "-8 X" starts like an option. A space before it makes it a plain word. */
const shieldMarks = (word: string): string =>
  /^-[-\d/XF\s][-\d/XxFS()\s,;]*$|^-[-\d/XF]* /.test(word) ? ` ${word}` : word;

const wrong = (message: string) => new UsageError(message, { cause: 'arguments' });

/** yargs would read -onight.pdf as the letters o, n, i, g, h, and --strict=yes as off. */
function spelledOut(word: string): string {
  const [, flag = '', value = ''] = /^--([a-z-]+)=([^]*)$/.exec(word) ?? [];
  if (TAKE_NO_VALUE.has(flag) && value !== 'true' && value !== 'false')
    throw wrong(`--${flag} takes no value, but was given ${quote(value)}`);
  if (/^-(?!output\b|format\b)[of][^=]/.test(word)) return `${word.slice(0, 2)}=${word.slice(2)}`;
  if (/^-[a-z]{2}/.test(word)) throw wrong(`${quote(word)} is not an option; a long one starts with --`);
  return word;
}

/** yargs keeps only the last of a repeated option, so the values of a list become one. */
function withListsJoined(args: readonly string[]): string[] {
  const words = [...args];
  const others: string[] = [];
  const lists = new Map<string, string[]>();
  for (let word; (word = words.shift()) !== undefined && word !== '--';) {
    const [, name = '', attached] = /^--([a-z-]+)(?:=([^]*))?$/.exec(word) ?? [];
    const further = Object.hasOwn(LISTS, name) ? LISTS[name] : undefined;
    const valueFollows = words[0] !== undefined && !isOption(words[0]);
    const first = further && (attached ?? (valueFollows ? words.shift() : undefined));
    if (!further || first === undefined) others.push(word);
    else {
      const values = [...(lists.get(name) ?? []), first];
      while (further !== 'none' && further.test(words[0] ?? '')) values.push(words.shift() ?? '');
      lists.set(name, values);
    }
  }
  const joined = [...lists].map(([name, values]) => `--${name}=${values.join(BETWEEN_VALUES)}`);
  return [...others, ...joined, ...(args.includes('--') ? ['--', ...words] : [])];
}

/** The words that name the command come first, since only then does yargs know which options take a value. */
export function tidyArguments(typed: readonly string[], commands: readonly string[]): string[] {
  const args = withListsJoined(typed);
  const command: string[] = [];
  const rest: string[] = [];
  let sawOperand = false;
  for (const [index, given] of args.entries()) {
    const word = command[0] === 'marks' ? shieldMarks(given) : given;
    if (word === '--') return [...command, ...rest, ...args.slice(index)];
    if (isOption(word)) rest.push(spelledOut(word));
    else if (takesNextWord(rest.at(-1) ?? '')) rest.push(word);
    else {
      const namesCommand = command.length === 0 ? commands.includes(word) : command.join() === 'league';
      if (namesCommand && !sawOperand) command.push(word);
      else {
        rest.push(word);
        sawOperand = true;
      }
    }
  }
  return [...command, ...rest];
}
