import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DICTIONARIES } from "../../ui/src/shared/i18n/dictionaries.ts";
import { LANGUAGE_CODES, LANGUAGES } from "../../ui/src/shared/i18n/languages.ts";
import { root } from "../support/project.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const bundle = (system) => JSON.parse(read(`src-tauri/tauri.${system}.conf.json`)).bundle;

/** What each system calls a language. Apple's use its tag. */
const KNOWN_AS = {
  es: { linux: ["es"], android: "es", nsis: "Spanish" },
  zh: { linux: ["zh_CN"], android: "zh", nsis: "SimpChinese" },
  "zh-Hant": { linux: ["zh_TW", "zh_HK"], android: "b+zh+Hant", nsis: "TradChinese" },
  ja: { linux: ["ja"], android: "ja", nsis: "Japanese" },
  ko: { linux: ["ko"], android: "ko", nsis: "Korean" },
};

test.each(LANGUAGE_CODES.filter((code) => code !== "en"))("each system names the app in %s", async (code) => {
  const { appName } = await DICTIONARIES[code]();
  const { linux, android, nsis } = KNOWN_AS[code];
  const { tag } = LANGUAGES[code];

  const entry = read("packaging/linux/sheepfold.desktop");
  const metainfo = read("packaging/linux/metainfo.xml");
  for (const name of linux) {
    expect(entry).toContain(`\nName[${name}]=${appName}\n`);
    for (const key of ["GenericName", "Comment", "Keywords"]) expect(entry).toContain(`\n${key}[${name}]=`);
    expect(metainfo).toContain(`<name xml:lang="${name}">${appName}</name>`);
    for (const part of ["summary", "p"]) expect(metainfo).toContain(`<${part} xml:lang="${name}">`);
  }

  const strings = read(`packaging/android/app/src/main/res/values-${android}/strings.xml`);
  expect(strings.match(/(?<=">)[^<]+/g)).toEqual([appName, appName]);

  const translation = `${tag}.lproj/InfoPlist.strings`;
  expect(read(`packaging/apple/${translation}`).match(/(?<== ")[^"]+/g)).toEqual([appName, appName]);
  expect(read("packaging/apple/Info.plist")).toContain(`<string>${tag}</string>`);
  expect(bundle("macos").macOS.files[`Resources/${translation}`]).toBe(`../packaging/apple/${translation}`);

  expect(bundle("windows").windows.nsis.languages).toContain(nsis);
});
