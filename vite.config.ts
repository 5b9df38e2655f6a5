import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The oldest that the page runs in, by the bundler's names. A test holds the page to what they all have. */
export const OLDEST_BROWSERS = { chrome: 117, edge: 117, firefox: 121, safari: 16.4, ios: 16.4 };

export default defineConfig({
  root: 'src/web',
  // Relative addresses let a static host serve the page from any folder.
  base: './',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  logLevel: 'warn',
  plugins: [
    VitePWA({
      manifest: {
        name: 'Klondike Ceiling',
        short_name: 'Klondike',
        theme_color: '#17664a',
        background_color: '#17664a',
        icons: (['any', 'maskable'] as const).map((purpose) => ({
          src: 'icon.png',
          sizes: '512x512',
          type: 'image/png',
          purpose,
        })),
      },
      // The expert's weights are scripts too, so every game can be coached offline.
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: '../../dist/page',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
  },
  // WebKit runs a worker's entry a second time if a chunk imports it, and the copy lacks the loaded weights.
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'worker-start', test: (id) => !id.includes('web-worker-entry'), tags: ['$initial'] },
          ],
        },
      },
    },
  },
});
