import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// Data flows along this list, and a folder imports only from those before it.
const LAYERS = ['scoring', 'read', 'scoreboard', 'match', 'league', 'report', 'write', 'scorecard', 'cli'];

function importRule(layer) {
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
  if (layer !== 'cli')
    patterns.push({
      regex: '^(node:)?(fs|tty|process|child_process)\\b',
      message: 'Only cli/ touches files and streams.',
    });
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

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
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-non-null-assertion': 'error', eqeqeq: 'error' },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly', process: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  LAYERS.map(importRule),
);
