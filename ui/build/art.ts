import { extname } from "node:path";
import type { Plugin } from "vite";
import { bitmaps } from "./bitmap.ts";
import { crateNotices } from "./crates.ts";
import { faceDrawings, portraitFiles } from "./faces.ts";
import { foldArt } from "./flock/index.ts";
import { fontFiles } from "./fonts.ts";
import { iconModule } from "./icons.ts";
import { notices } from "./notices.ts";
import { placeFiles } from "./places/index.ts";

const ICONS = "virtual:icons";
const RESOLVED_ICONS = `\0${ICONS}`;

const MEDIA_TYPES: Record<string, string> = {
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".woff2": "font/woff2",
};

async function artFiles(): Promise<Map<string, string | Uint8Array>> {
  return new Map<string, string | Uint8Array>([
    ...(await bitmaps(await faceDrawings())),
    ...(await portraitFiles()),
    ["fold.json", JSON.stringify(foldArt)],
    ...placeFiles(),
    ...(await fontFiles()),
    ["notices.txt", notices()],
    ["notices-crates.txt", await crateNotices()],
  ]);
}

/** Extracts the faces, fonts and icons that the app uses from their npm packages, with their notices. */
export function art(): Plugin {
  return {
    name: "sheepfold-art",

    config: () => ({
      build: {
        // The content security policy forbids data: URLs.
        assetsInlineLimit: 0,
        // The fonts do not exist until the bundle is written.
        rolldownOptions: { external: [/^\/fonts\//] },
      },
    }),

    resolveId: (id) => (id === ICONS ? RESOLVED_ICONS : null),

    load: (id) => (id === RESOLVED_ICONS ? iconModule() : null),

    async generateBundle() {
      for (const [fileName, source] of await artFiles()) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },

    configureServer(server) {
      let files: ReturnType<typeof artFiles> | undefined;
      // An edit may bring in a character that a language's font lacks.
      server.watcher.on("change", () => {
        files = undefined;
      });
      server.middlewares.use((request, response, next) => {
        const name = request.url?.slice(1) ?? "";
        const mediaType = MEDIA_TYPES[extname(name)];
        if (!mediaType) return next();
        files ??= artFiles();
        files.then((all) => {
          const source = all.get(name);
          if (source) response.writeHead(200, { "Content-Type": mediaType }).end(source);
          else next();
        }, next);
      });
    },
  };
}
