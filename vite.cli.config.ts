import { defineConfig } from 'vite';

/** The command as one file. Only `dependencies` stay outside it. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['sirv'] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: { ssr: 'src/cli/main.ts', outDir: 'dist-cli', target: 'node20', rolldownOptions: { output: { topLevelVar: false } } },
});
