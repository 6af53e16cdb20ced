import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/voidwreck/server/page",
    emptyOutDir: true,
    // The server's Content-Security-Policy allows files, not data addresses.
    assetsInlineLimit: 0,
  },
  // The locale files and the rules reference live outside this folder.
  server: { fs: { allow: [".."] } },
});
