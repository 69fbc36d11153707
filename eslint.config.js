import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/**
 * The layers of src/, from the bottom up. A folder may import from the rows before its own, and from
 * itself at any depth.
 */
const LAYERS = [
  ['core'],
  ['dice'],
  ['odds', 'vocabulary'],
  ['shrines', 'curses', 'magic'],
  ['campaign'],
  ['languages'],
  ['journal', 'forecast'],
];

const HOST_GLOBALS = `Date Intl performance crypto globalThis global process require Buffer console
  window document navigator self fetch localStorage setTimeout setInterval structuredClone`.split(
  /\s+/,
);

const NO_DEPENDENCIES = { regex: '^(?!\\.)', message: 'The library has no dependencies.' };

const without = (folder, others) => ({
  files: [`src/${folder}/**`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          NO_DEPENDENCIES,
          {
            regex: `^(\\.\\./)+(${others.join('|')})/`,
            message: `${folder}/ stands below or beside that folder.`,
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores([
    'dist',
    'hosts/mcp/dist',
    '**/.generated',
    '.stryker-tmp',
    'docs/.vitepress/{cache,dist,.temp}',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // vue-tsc knows the browser's globals, and checks these files.
    rules: { 'no-undef': 'off', 'vue/no-v-html': 'error' },
  },
  {
    files: ['src/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowBoolean: true, allowNullish: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'no-restricted-globals': ['error', ...HOST_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { property: 'localeCompare' },
        { property: 'toLocaleString' },
      ],
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [NO_DEPENDENCIES] }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name=record]:not([typeArguments]) > ObjectExpression:not(:has(SpreadElement))',
          message:
            'Name the documented type: record<Doc>({ … }) or record({ … } satisfies Fields<Doc>).',
        },
      ],
    },
  },
  LAYERS.flatMap((row, index) =>
    row.map((folder) =>
      without(
        folder,
        LAYERS.slice(index)
          .flat()
          .filter((other) => other !== folder),
      ),
    ),
  ),
);
