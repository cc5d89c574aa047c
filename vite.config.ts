import { defineConfig } from "vite";

/** Only the page's own modules do anything by being imported. Of the rest, a bundle gets just what it calls. */
const treeshake = { moduleSideEffects: (id: string): boolean => /\/web\/|@preact\/signals|preact\/hooks/.test(id) };

/** Three builds, in this order: the pages, the embed script beside them, and the launcher. */
export default defineConfig({
  root: "web",
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "../dist/web",
        emptyOutDir: true,
        rolldownOptions: { treeshake },
      },
    },
    embed: {
      consumer: "client",
      build: {
        outDir: "../dist/web",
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
