import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/project.js";
import { STORE_LOCALES } from "../support/stores.js";

const DICTIONARIES = join(root, "ui/src/shared/i18n");
/** In characters. */
const LIMITS = {
  google: { title: 30, short_description: 80, full_description: 4000 },
  apple: { name: 30, subtitle: 30, description: 4000 },
};
const KEYWORD_BYTES = 100;

test("each of the app's languages has a listing", () => {
  const folders = readdirSync(DICTIONARIES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(Object.keys(STORE_LOCALES).sort()).toEqual(folders.map(({ name }) => name).sort());
});

test.for(Object.keys(STORE_LOCALES))(
  "the listing in %s fits both stores, under the app's name",
  (language) => {
    const { google, apple } = STORE_LOCALES[language];
    const folders = { google: `android/${google}`, apple };
    const read = (store, field) =>
      readFileSync(join(root, "fastlane/metadata", folders[store], `${field}.txt`), "utf8").trim();
    for (const [store, fields] of Object.entries(LIMITS)) {
      for (const [field, limit] of Object.entries(fields)) {
        expect(read(store, field), field).toMatch(new RegExp(`^.{2,${limit}}$`, "su"));
      }
    }
    expect(Buffer.byteLength(read("apple", "keywords"))).toBeLessThanOrEqual(KEYWORD_BYTES);
    expect(read("apple", "description")).toBe(read("google", "full_description"));

    const [, name] = readFileSync(join(DICTIONARIES, language, "index.ts"), "utf8").match(/appName: "(.*)"/);
    expect([read("google", "title"), read("apple", "name")]).toEqual([name, name]);
  },
);
