import { defineConfig } from "vite";
import { art } from "./build/art.ts";

export default defineConfig({
  plugins: [art()],
  build: { modulePreload: false },
});
