import { defineConfig } from "vite";
import { art } from "./build/art.ts";

export default defineConfig({
  plugins: [art()],
  // One stylesheet serves every screen, since some use the styles of one that is loaded on demand.
  build: { modulePreload: false, cssCodeSplit: false },
});
