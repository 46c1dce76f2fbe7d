import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FILES = readdirSync('src', { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => join('src', name));

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\..*?)\.js'/g)].map(([, path]) =>
    FILES.find((each) => each.replace(/\.tsx?$/, '') === join(dirname(file), path)),
  );

test('no file of the source imports itself, by any route', () => {
  const cleared = new Set();
  const visit = (file, route) => {
    expect(route).not.toContain(file);
    if (!cleared.has(file)) for (const next of importsOf(file)) visit(next, [...route, file]);
    cleared.add(file);
  };
  for (const file of FILES) visit(file, []);
  expect(importsOf(join('src', 'index.ts'))).toContain(join('src', 'library.ts'));
});
