import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/voidwreck/server/page",
    emptyOutDir: true,
    // The server's Content-Security-Policy allows files, not data addresses.
    assetsInlineLimit: 0,
    // A browser test holds the first screen to its compressed size, which is what matters.
    chunkSizeWarningLimit: 1200,
  },
  // The locale files and the rules reference live outside this folder.
  server: { fs: { allow: [".."] } },
});
