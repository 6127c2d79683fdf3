// Every rule is in .eslintrc.cjs. This only lets ESLint 9 read it.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import config from './.eslintrc.cjs';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

export default [{ ignores: config.ignorePatterns }, ...compat.config(config)];
