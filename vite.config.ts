import { defineConfig } from "vite";

/** Only the page's own modules do anything by being imported. Of the rest, a bundle gets just what it calls. */
const treeshake = {
  moduleSideEffects: (id: string): boolean => /\/web\/(?!client)|@preact\/signals|preact\/hooks/.test(id),
};

/** The oldest browsers that play. test/web/old-browsers.test.ts checks the built files against them. */
export const BROWSERS = { safari: 15.4, chrome: 100, firefox: 115 };
const browsers = Object.entries(BROWSERS).map(([name, version]) => `${name}${version}`);

/** Three builds, in this order: the pages, the embed script beside them, and the launcher. */
export default defineConfig({
  root: "web",
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "../dist/web",
        // By the browsers' names every private field would become a WeakMap, for the sake of a bug that their test rules out.
        target: "es2022",
        cssTarget: browsers,
        modulePreload: { polyfill: false },
        emptyOutDir: true,
        // The first script lists every other, so their names count towards a first visit.
        rolldownOptions: {
          treeshake,
          output: {
            hashCharacters: "base36",
            entryFileNames: "assets/[hash:6].js",
            chunkFileNames: "assets/[hash:6].js",
            assetFileNames: "assets/[hash:6][extname]",
          },
        },
      },
    },
    embed: {
      consumer: "client",
      build: {
        outDir: "../dist/web",
        target: browsers,
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: {
          treeshake,
          input: "web/embed/element.ts",
          output: { format: "iife", entryFileNames: "embed.js" },
        },
      },
    },
    launcher: {
      build: {
        outDir: "../dist",
        emptyOutDir: false,
        copyPublicDir: false,
        target: "node20",
        rolldownOptions: { treeshake, input: "worker/launcher/cli.ts" },
      },
    },
  },
});
