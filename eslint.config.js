import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// Data flows along this list, and a folder imports only from those before it.
const LAYERS = [
  'scoring',
  'read',
  'scoreboard',
  'match',
  'league',
  'report',
  'write',
  'app',
  'scorecard',
  'web',
  'cli',
];

const ONLY_IN_NODE = 'Outside cli/, only a file named *.node.ts uses Node.';
const NODE_MODULES = { regex: `^(node:|(${builtinModules.join('|')})$)|/node$`, message: ONLY_IN_NODE };
const NODE_FILES = { regex: '\\.node\\.js$', message: 'Only a shell imports what needs Node.' };

const refusing = (patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

function patternsOf(layer) {
  const later = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'index', 'library'];
  const patterns = [
    { regex: `^(\\.\\./)+(${later.join('|')})[/.]`, message: 'Imports point back along the flow of data.' },
  ];
  if (layer === 'scoring') patterns.push({ regex: '^[^.]', message: 'Scoring uses no packages.' });
  if (layer === 'write')
    patterns.push({
      regex: '/(scoring|match|league)/',
      message: 'A format knows no bowling rule.',
      allowTypeImports: true,
    });
  if (layer !== 'cli') patterns.push(NODE_MODULES, NODE_FILES);
  return patterns;
}

const importRule = (layer) => ({
  files: [`src/${layer}/**`],
  ignores: ['**/*.node.ts'],
  rules: refusing(patternsOf(layer)),
});

const BELOW_APP = LAYERS.filter((layer) => !['app', 'web', 'cli'].includes(layer));

// The desk has a folder called league too, which lies less deep.
const deskRule = (files, up) => ({
  files: [files],
  rules: refusing([
    {
      regex: `^(\\.\\./){${up}}(${BELOW_APP.join('|')})/`,
      message: 'The desk asks app/, and imports only types from below it.',
      allowTypeImports: true,
    },
    ...patternsOf('web'),
  ]),
});

const withoutNode = {
  files: ['src/**'],
  ignores: ['src/cli/**', '**/*.node.ts'],
  rules: {
    ...refusing([NODE_MODULES]),
    'no-restricted-globals': [
      'error',
      ...['process', 'Buffer'].map((name) => ({ name, message: ONLY_IN_NODE })),
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      'no-duplicate-imports': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init[elements.length>1]:not(:has(> SpreadElement))',
          message: 'Declare one name a line.',
        },
      ],
    },
  },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-non-null-assertion': 'error', eqeqeq: 'error' },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly', process: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/web/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
  withoutNode,
  LAYERS.map(importRule),
  deskRule('src/web/desk/*', 2),
  deskRule('src/web/desk/*/*', 3),
);
