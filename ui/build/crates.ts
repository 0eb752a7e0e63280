/** The notices of the Rust crates that are linked into the app, on any system. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { joinSections } from "./notices.ts";
import { cached } from "./packages.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** One list serves them all, because builds for different systems share `ui/dist`. */
const TARGETS = [
  "aarch64-apple-darwin",
  "aarch64-apple-ios",
  "aarch64-linux-android",
  "x86_64-pc-windows-msvc",
  "x86_64-unknown-linux-gnu",
];

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)(?!.*\.spdx$)/i;

const PREFACE =
  "Sheepfold is built with these Rust crates, unchanged, and with Rust's standard library (MIT, " +
  "copyright The Rust Project Contributors). Each system's build uses only some of them. Where a " +
  "crate offers a choice that includes the MIT licence, that is the one taken.";
const NO_TEXT = "These crates name their licences, and are published without the texts.";

/** The fields of `cargo metadata` that a notice needs. */
interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  source: string | null;
  manifest_path: string;
}

function cargo(...args: string[]): string {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity } as const;
  return execFileSync(process.env.CARGO ?? "cargo", [...args, "--locked", "--quiet"], options);
}

/** `cargo metadata` knows where each crate is, but only `cargo tree` knows which are linked. */
function linkedCrates(): Crate[] {
  const forTargets = (flag: string) => TARGETS.map((target) => `${flag}=${target}`);
  const scope = ["--package=sheepfold", "--edges=normal,no-proc-macro", ...forTargets("--target")];
  const lines = cargo("tree", "--prefix=none", "--color=never", ...scope).split(/\r?\n/);
  const linked = new Set(lines.map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version=1", ...forTargets("--filter-platform"));
  const crates: Crate[] = JSON.parse(metadata).packages;
  return crates.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** Of a crate's licence files, those that apply: all, unless MIT can be chosen alone. */
export function applicableLicences(licence: string, files: string[]): string[] {
  const offersMit = !licence.includes(" AND ") && licence.split(/ OR |\s*\/\s*/).includes("MIT");
  const mit = files.filter((file) => /\bMIT\b/i.test(file.replaceAll("_", "-")));
  return offersMit && mit.length > 0 ? mit : files;
}

function licenceText(crate: Crate): string {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => entry.name);
  return applicableLicences(crate.license ?? "", files.sort())
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim())
    .join("\n\n");
}

function credit({ name, version, license, repository }: Crate): string {
  return `${name} ${version} (${license ?? "its own licence"}) ${repository ?? ""}`.trim();
}

/** With no text there is no copyright line, so the authors are named instead. */
function creditWithAuthors(crate: Crate): string {
  const names = crate.authors.map((author) => author.replace(/\s*<.*>/, ""));
  return names.length > 0 ? `${credit(crate)}, by ${names.join(", ")}` : credit(crate);
}

/** Each different licence text once, under the crates that carry it. */
function writeNotices(crates: Crate[]): string {
  const groups = new Map<string, { text: string; credits: string[] }>();
  const textless: string[] = [];
  for (const crate of crates) {
    const text = licenceText(crate);
    if (!text) {
      textless.push(creditWithAuthors(crate));
      continue;
    }
    const words = text.replace(/\s+/g, " ");
    const group = groups.get(words) ?? { text, credits: [] };
    group.credits.push(credit(crate));
    groups.set(words, group);
  }
  const sections = [...groups.values()].map(({ text, credits }) => `${credits.join("\n")}\n\n${text}`);
  return joinSections([PREFACE, ...sections, `${NO_TEXT}\n\n${textless.join("\n")}`]);
}

export function crateNotices(): Promise<Buffer> {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  return cached(lock, async () => Buffer.from(writeNotices(linkedCrates())));
}
