import { readFileSync } from "node:fs";
import { KUAILE, NOTO_SANS_JP, NOTO_SANS_KR, NOTO_SANS_SC, NOTO_SANS_TC, NUNITO, WENKAI } from "./fonts.ts";
import { packageFile } from "./packages.ts";

/** The Iconify packages name their licences but do not carry the texts. */
function licenceFile(name: string): Buffer {
  return readFileSync(new URL(`licences/${name}.txt`, import.meta.url));
}

/** The credits and full licences of the art, fonts and scripts in the bundle. */
export function notices(): string {
  const works: [credit: string, licence: Buffer][] = [
    [
      "Noto Emoji, copyright Google Inc.\nhttps://github.com/googlefonts/noto-emoji\nThe Farm, Pasture, Water Town, Sea, Festival, Space and Mountain faces and those of Gomoku's opponents that are not sheep, with an outline added.",
      // The Apache licence is the same text for every work.
      packageFile("@tauri-apps/api", "LICENSE-APACHE-2.0"),
    ],
    [
      "Fluent Emoji\nhttps://github.com/microsoft/fluentui-emoji\nThe Programmer faces, with an outline added.",
      licenceFile("fluent-emoji"),
    ],
    ["Lucide\nhttps://github.com/lucide-icons/lucide\nThe interface's icons.", licenceFile("lucide")],
    ["Nunito\nThe Latin text.", packageFile(NUNITO, "LICENSE")],
    ["Noto Sans SC\nThe Simplified Chinese text.", packageFile(NOTO_SANS_SC, "LICENSE")],
    ["Noto Sans TC\nThe Traditional Chinese text.", packageFile(NOTO_SANS_TC, "LICENSE_FONT")],
    ["Noto Sans JP\nThe Japanese text.", packageFile(NOTO_SANS_JP, "LICENSE_FONT")],
    ["Noto Sans KR\nThe Korean text.", packageFile(NOTO_SANS_KR, "LICENSE_FONT")],
    ["ZCOOL KuaiLe\nThe Simplified Chinese titles.", packageFile(KUAILE, "LICENSE")],
    ["LXGW WenKai\nThe characters on the Hanzi and Mahjong faces.", packageFile(WENKAI, "LICENSE")],
    ["Preact\nThe interface's components.", packageFile("preact", "LICENSE")],
    ["Preact Signals\nThe interface's state.", packageFile("@preact/signals", "LICENSE")],
    [
      "Tauri\nThe window, and the link between the interface and the rules.",
      packageFile("@tauri-apps/api", "LICENSE-MIT"),
    ],
  ];
  return joinSections(works.map(([credit, licence]) => `${credit}\n\n${licence.toString().trim()}`));
}

export function joinSections(sections: string[]): string {
  return `${sections.join(`\n\n${"=".repeat(24)}\n\n`)}\n`;
}
