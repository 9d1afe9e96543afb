// Run from the project's root, so that it also covers benchmarks/ and scripts/.
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(js.configs.recommended, {
  files: ['**/*.{ts,tsx,mts}'],
  extends: [ts.configs.strictTypeChecked],
  languageOptions: {
    parserOptions: {
      project: ['tsconfig.json', 'src/offline/tsconfig.json'],
      tsconfigRootDir: fileURLToPath(import.meta.url.replace(/[^/]+$/, '')),
    },
  },
  rules: {
    eqeqeq: 'error',
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    'no-restricted-syntax': [
      'error',
      {
        selector:
          ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInnerHTML|(inner|outer|insertAdjacent)HTML)$/]',
        message: 'Text from a link or a file must never become markup.',
      },
    ],
  },
});
