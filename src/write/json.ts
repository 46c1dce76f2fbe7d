import { LazyList, type Report } from '../report/document.js';

const isLazy = (value: unknown): value is Iterable<unknown> => value instanceof LazyList;

/** As JSON.stringify, but a lazy list is written item by item, each on a line of its own. */
function* pieces(value: unknown): Generator<string> {
  let before = '';
  if (isLazy(value)) {
    yield '[';
    for (const item of value) {
      yield `${before}\n`;
      yield* pieces(item);
      before = ',';
    }
    yield ']';
  } else if (typeof value === 'object' && value !== null && Object.values(value).some(isLazy)) {
    yield '{';
    for (const [key, item] of Object.entries(value)) {
      if (item === undefined) continue;
      yield `${before}${JSON.stringify(key)}:`;
      yield* pieces(item);
      before = ',';
    }
    yield '}';
  } else yield JSON.stringify(value);
}

export function* write({ data }: Report): Generator<string> {
  yield* pieces(data);
  yield '\n';
}
