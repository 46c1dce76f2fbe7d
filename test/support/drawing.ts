// What a PDF draws, read back by pdf.js: as shapes and words to measure, and as an SVG to keep and to look at.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

// pdf.js needs this, which Node 20 lacks.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

/** By pdf.js's number for each: its letter in SVG, and how many points it takes. */
const PATH_STEPS = [
  ['M', 1],
  ['L', 1],
  ['C', 3],
  ['Q', 2],
  ['Z', 0],
];
const UNITS_IN_AN_EM = 1000;
const CAPITAL_HEIGHT = 0.7;

const multiply = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];
const pointAt = ([a, b, c, d, e, f], x, y) => ({ x: a * x + c * y + e, y: b * x + d * y + f });

function shapeOf({ matrix, stroke, fill, width, dash }, paint, numbers) {
  const steps = [];
  for (const left = [...numbers]; left.length > 0;) {
    const [letter, points] = PATH_STEPS[left.shift()];
    steps.push({
      letter,
      points: Array.from({ length: points }, () => pointAt(matrix, ...left.splice(0, 2))),
    });
  }
  const [xs, ys] = ['x', 'y'].map((axis) => steps.flatMap(({ points }) => points.map((each) => each[axis])));
  return {
    steps,
    ...{ left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) },
    ...(/stroke/i.test(paint) && { stroke, width, dash }),
    ...(/fill/i.test(paint) && { fill }),
  };
}

/** A number among the glyphs is kerning. */
function wordOf({ matrix, textMatrix, size, font, fill }, glyphs) {
  const { x, y } = pointAt(multiply(matrix, textMatrix), 0, 0);
  const units = glyphs.reduce((total, glyph) => total + (glyph.width ?? -glyph), 0);
  return {
    text: glyphs.map(({ unicode = '' }) => unicode).join(''),
    ...{ left: x, right: x + (units * size) / UNITS_IN_AN_EM, top: y - CAPITAL_HEIGHT * size, bottom: y },
    ...{ size, fill, bold: /Bold/.test(font) },
  };
}

async function pageOf(page) {
  const { OPS } = await getResolvedPDFJS();
  const nameOf = (code) => Object.keys(OPS).find((name) => OPS[name] === code);
  const [, , width, height] = page.view;
  const marks = [];
  const saved = [];
  let state = { matrix: [1, 0, 0, -1, 0, height], stroke: '#000000', fill: '#000000', width: 1, dash: [] };
  const set = (change) => (state = { ...state, ...change });
  const operators = {
    save: () => saved.push(state),
    restore: () => (state = saved.pop()),
    transform: (...matrix) => set({ matrix: multiply(state.matrix, matrix) }),
    setLineWidth: (width) => set({ width }),
    setDash: (dash) => set({ dash }),
    setStrokeRGBColor: (stroke) => set({ stroke }),
    setFillRGBColor: (fill) => set({ fill }),
    setTextMatrix: (textMatrix) => set({ textMatrix }),
    setFont: (id, size) => set({ font: page.commonObjs.get(id).name, size }),
    constructPath: (paint, [numbers]) => marks.push(shapeOf(state, nameOf(paint), numbers ?? [])),
    showText: (glyphs) => marks.push(wordOf(state, glyphs)),
  };
  const { fnArray, argsArray } = await page.getOperatorList();
  fnArray.forEach((code, at) => operators[nameOf(code)]?.(...(argsArray[at] ?? [])));
  const [shapes, words] = ['steps', 'text'].map((field) => marks.filter((mark) => field in mark));
  return { width, height, marks, shapes, words };
}

/** Each page, with its marks in the order drawn. Places are in points, from the top left corner. */
export async function drawingOf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  return Promise.all(
    Array.from({ length: pdf.numPages }, async (_, at) => pageOf(await pdf.getPage(at + 1))),
  );
}

/** The straight, level or upright strokes of a page. */
export function rulesOf({ shapes }) {
  return shapes
    .filter(({ stroke }) => stroke)
    .flatMap(({ steps }) =>
      steps.flatMap(({ letter, points }, at) => {
        if (letter !== 'L' && letter !== 'Z') return [];
        const from = steps[at - 1].points.at(-1);
        const [to] =
          letter === 'L' ? points : steps.findLast((step, i) => i < at && step.letter === 'M').points;
        const left = Math.min(from.x, to.x);
        const right = Math.max(from.x, to.x);
        const top = Math.min(from.y, to.y);
        const bottom = Math.max(from.y, to.y);
        return left === right || top === bottom ? [{ left, right, top, bottom }] : [];
      }),
    );
}

const round = (number) => Number(number.toFixed(1));
const attribute = (name, value) => (value ? ` ${name}="${value}"` : '');

function markAsSvg({ steps, stroke, width, dash, fill, text, left, right, bottom, size, bold }) {
  const paint = attribute('fill', fill === '#000000' ? '' : (fill ?? 'none'));
  if (steps) {
    const path = steps.map(
      ({ letter, points }) => letter + points.map(({ x, y }) => [x, y].map(round)).join(' '),
    );
    const pen = attribute('stroke', stroke) + attribute('stroke-width', width && round(width));
    return `<path d="${path.join('')}"${paint}${pen}${attribute('stroke-dasharray', dash?.map(round).join())}/>`;
  }
  const type = `font-size="${round(size)}"${attribute('font-weight', bold && 'bold')}${paint}`;
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${round(left)}" y="${round(bottom)}" textLength="${round(right - left)}" ${type}>${escaped}</text>`;
}

function asSvg(pages) {
  const [{ width, height }] = pages;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height * pages.length}" font-family="IBM Plex Sans Condensed, sans-serif">`,
    ...pages.flatMap(({ marks }, at) => [
      `<g transform="translate(0 ${height * at})"><rect width="${width}" height="${height}" fill="#fff" stroke="#ccc"/>`,
      ...marks.map(markAsSvg),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}

/** Compares the pages with PATH.svg, which `npm test -- -u` refreshes. A drawing that differs is left in PATH.new.svg. */
export function expectToLookAsKept(pages, path) {
  const svg = asSvg(pages);
  const kept = `${path}.svg`;
  const fresh = `${path}.new.svg`;
  if (expect.getState().snapshotState._updateSnapshot === 'all') writeFileSync(kept, svg);
  const expected = existsSync(kept) ? readFileSync(kept, 'utf8') : '';
  rmSync(fresh, { force: true });
  if (svg === expected) return;
  writeFileSync(fresh, svg);
  const lineThatDiffers = svg.split('\n').find((line, at) => line !== expected.split('\n')[at]);
  throw new Error(
    `The drawing has changed, first at ${lineThatDiffers}\nOpen ${kept} and ${fresh} in a browser.`,
  );
}
