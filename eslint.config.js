import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**', 'system/**', 'bench/**'];

const TEXT_NAMES =
  '/^(aria-(label|description|valuetext)|alt|detail|footer|placeholder|question|summary|textValue|warning|label|title|description|.+(Label|Title|Description))$/';

/** Words written into the app where a person would read them, alone or as one side of a choice. */
function literalTexts() {
  const words =
    ':matches(Literal[value=/\\p{L}/u][raw=/^["\']/], TemplateLiteral:has(> TemplateElement[value.cooked=/\\p{L}/u]))';
  const choice = ':matches(ConditionalExpression, LogicalExpression)';
  const places = [
    ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
    `JSXAttribute[name.name=${TEXT_NAMES}]`,
    `JSXAttribute[name.name=${TEXT_NAMES}] > JSXExpressionContainer`,
    'JSXOpeningElement[name.name="Item"] > JSXAttribute[name.name="name"]',
    `Property[key.name=${TEXT_NAMES}]`,
    `AssignmentPattern[left.name=${TEXT_NAMES}]`,
    'CallExpression[callee.name="toast"]',
  ];
  const selectors = places.flatMap((place) => [
    `${place} > ${words}`,
    `${place} > ${choice} > ${words}`,
    `${place} > ${choice} > ${choice} > ${words}`,
  ]);
  const message = 'Put words for a person, as a whole message, in the folder’s texts.ts.';
  return ['JSXText[value=/\\p{L}/u]', ...selectors].map((selector) => ({ selector, message }));
}

/** The language is not known yet when a module loads. */
const earlyText = {
  selector: 'CallExpression[callee.object.name="texts"]:not(:function *)',
  message: 'Keep the function here, and call it while rendering or handling.',
};

const unguardedWork = Object.entries({
  '@tanstack/react-query': 'useMutation',
  react: 'useTransition',
}).map(([name, hook]) => ({
  name,
  importNames: [hook],
  message: 'Use useSingleMutation, so that a second press does not do the work again.',
}));

export default defineConfig(
  globalIgnores(['**/{dist,generated,out,.next,assets}/', 'data/', '**/next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['apps/admin/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['apps/admin/src/**/*.{ts,tsx}'],
    ignores: [...tests, '**/texts.ts'],
    rules: { 'no-restricted-syntax': ['error', ...literalTexts(), earlyText] },
  },
  {
    files: ['apps/admin/src/**/*.{ts,tsx}'],
    ignores: ['**/api/use-single-mutation.ts'],
    rules: { 'no-restricted-imports': ['error', { paths: unguardedWork }] },
  },
);
