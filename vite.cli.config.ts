import { defineConfig } from 'vite';
import { messages } from './scripts/messagesPlugin.ts';

/** The command as one file. Only `dependencies` stay outside it. Constants stay `const`, so V8 folds them into the search. */
export default defineConfig({
  plugins: [messages],
  publicDir: false,
  ssr: { noExternal: true, external: ['sirv'] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
