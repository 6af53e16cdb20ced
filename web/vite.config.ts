import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../src/voidwreck/server/page", emptyOutDir: true },
  // The locale files and the rules reference live outside this folder.
  server: { fs: { allow: [".."] } },
});
