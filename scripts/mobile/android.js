import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { outputOf, RUSTUP, works } from "./tools.js";

const PROJECT = "src-tauri/gen/android";
const BUILD_SCRIPT = join(PROJECT, "app/build.gradle.kts");
const APPLY_SIGNING = 'apply(from = "signing.gradle")';

const LEAST_JAVA = 17;
/** The first to align libraries for the 16 KB pages of recent phones. */
const LEAST_NDK = 28;

const { env } = process;

/** Where Android Studio puts the SDK and its own Java, which is where Tauri looks too. */
const STUDIO = {
  darwin: {
    sdk: join(homedir(), "Library/Android/sdk"),
    java: "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
  },
  win32: {
    sdk: join(homedir(), "AppData/Local/Android/Sdk"),
    java: "C:/Program Files/Android/Android Studio/jbr",
  },
}[process.platform] ?? { sdk: join(homedir(), "Android/Sdk"), java: "/opt/android-studio/jbr" };

function missingJava() {
  const home = env.JAVA_HOME ?? [STUDIO.java].find(existsSync);
  const version = outputOf(home ? join(home, "bin/javac") : "javac", "-version")?.match(/javac (\d+)/)?.[1];
  if (Number(version) >= LEAST_JAVA) return null;
  return `A JDK, ${LEAST_JAVA} or later, on the PATH or named by JAVA_HOME`;
}

function findSdk() {
  return [env.ANDROID_HOME ?? env.ANDROID_SDK_ROOT, STUDIO.sdk].find((path) => path && existsSync(path));
}

function findNdk(sdk) {
  if (env.NDK_HOME) return env.NDK_HOME;
  const folder = sdk && join(sdk, "ndk");
  const newest = folder && existsSync(folder) && readdirSync(folder).sort().at(-1);
  return newest && join(folder, newest);
}

function missingNdk(ndk) {
  const need = `The Android NDK, r${LEAST_NDK} or later, inside the SDK or named by NDK_HOME`;
  const properties = ndk && join(ndk, "source.properties");
  if (!properties || !existsSync(properties)) return need;
  const release = readFileSync(properties, "utf8").match(/Pkg\.Revision\s*=\s*(\d+)/)?.[1];
  return Number(release) >= LEAST_NDK ? null : `${need} (${ndk} is r${release})`;
}

function missingForSigning() {
  const keystore = env.ANDROID_KEYSTORE;
  if (!keystore) return [];
  const unset = ["ANDROID_KEYSTORE_PASSWORD", "ANDROID_KEY_ALIAS"].filter((name) => !env[name]);
  return [
    !(isAbsolute(keystore) && existsSync(keystore)) && "The full path of a keystore in ANDROID_KEYSTORE",
    ...unset.map((name) => `${name}, to go with ANDROID_KEYSTORE`),
  ];
}

export const android = {
  title: "Android",
  projectFile: BUILD_SCRIPT,

  missing() {
    const sdk = findSdk();
    return [
      !works("rustup", "--version") && RUSTUP,
      missingJava(),
      !sdk && "The Android SDK, from Android Studio or named by ANDROID_HOME",
      missingNdk(findNdk(sdk)),
      ...missingForSigning(),
    ].filter(Boolean);
  },

  addOwnFiles() {
    cpSync("packaging/android", PROJECT, { recursive: true });
  },

  adjustProject() {
    if (readFileSync(BUILD_SCRIPT, "utf8").includes(APPLY_SIGNING)) return;
    appendFileSync(BUILD_SCRIPT, `\n${APPLY_SIGNING}\n`);
  },

  /** Each processor is a whole build of Tauri, so only that of today's phones is built unasked. */
  buildOptions(options) {
    const unlessGiven = (pattern, option) => (options.some((given) => pattern.test(given)) ? [] : [option]);
    return [
      ...unlessGiven(/^--a(pk|ab)$/, "--apk"),
      ...unlessGiven(/^(-t|--target)/, "--target=aarch64"),
      ...options,
    ];
  },
};
