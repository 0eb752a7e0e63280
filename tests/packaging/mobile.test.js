/** `npm run android` and `npm run ios` as far as they go with no SDK, in a copy of the checkout. */

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { android } from "../../scripts/mobile/android.js";
import { ios } from "../../scripts/mobile/ios.js";
import { removeFolder, root, scratchFolder } from "../support/project.js";

let scratch, checkout;

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text, { mode: 0o755 });
}

beforeAll(() => {
  scratch = scratchFolder();
  checkout = join(scratch, "checkout");
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(checkout, file));
  }
  symlinkSync(join(root, "node_modules"), join(checkout, "node_modules"));

  write("bin/rustup", "#!/bin/sh\n");
  write("java-21/bin/javac", "#!/bin/sh\necho javac 21.0.4\n");
  write("java-11/bin/javac", "#!/bin/sh\necho javac 11.0.2\n");
  write("sdk/ndk/29.0.1/source.properties", "Pkg.Revision = 29.0.1\n");
  write("old-ndk/source.properties", "Pkg.Revision = 26.1.5\n");
});
afterAll(() => removeFolder(scratch));

function npmRun(args, changes = {}) {
  const env = {
    ...process.env,
    PATH: `${join(scratch, "bin")}${delimiter}${process.env.PATH}`,
    JAVA_HOME: join(scratch, "java-21"),
    ANDROID_HOME: join(scratch, "sdk"),
    NDK_HOME: undefined,
    ANDROID_KEYSTORE: undefined,
    ...changes,
  };
  return spawnSync("npm", ["run", "--silent", ...args], { cwd: checkout, env, encoding: "utf8" });
}

const PREPARE_ANDROID = ["android", "--", "--init-only"];

test("everything that Android's build lacks is named at once", () => {
  const { status, stderr } = npmRun(PREPARE_ANDROID, {
    JAVA_HOME: join(scratch, "java-11"),
    NDK_HOME: join(scratch, "old-ndk"),
    ANDROID_KEYSTORE: "upload.jks",
    ANDROID_KEYSTORE_PASSWORD: undefined,
    ANDROID_KEY_ALIAS: "upload",
  });
  expect(status).toBe(1);
  expect(stderr.match(/^ {2}- .*/gm)).toEqual([
    expect.stringContaining("A JDK, 17 or later"),
    expect.stringMatching(/NDK, r28 or later.*is r26/),
    expect.stringContaining("full path of a keystore"),
    expect.stringContaining("ANDROID_KEYSTORE_PASSWORD"),
  ]);
});

test.skipIf(process.platform === "darwin")("iOS's build asks for a Mac", () => {
  const { status, stderr } = npmRun(["ios"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("A Mac with Xcode")]);
});

test("on a Mac, iOS's build names each tool that Tauri's `init` wants", ({ onTestFinished }) => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  vi.stubEnv("PATH", join(scratch, "bin"));
  onTestFinished(() => {
    platform.mockRestore();
    vi.unstubAllEnvs();
  });
  const tools = ios.missing(["--simulator"]).map((line) => line.match(/^\w+/)[0]);
  expect(tools).toEqual(["Xcode", "XcodeGen", "CocoaPods", "libimobiledevice"]);
});

test("the Android project gets our activity, icons and signing, however often it is prepared", () => {
  for (const _ of ["first", "again"]) {
    const { status, stderr } = npmRun(PREPARE_ANDROID);
    expect(status, stderr).toBe(0);
  }
  const inApp = (path) => readFileSync(join(checkout, "src-tauri/gen/android/app", path), "utf8");
  expect(inApp("build.gradle.kts").match(/signing\.gradle/g)).toHaveLength(1);
  expect(inApp("src/main/java/games/sheepfold/puzzles/MainActivity.kt")).toContain("keepClearOfSystemBars");
  expect(inApp("src/main/res/mipmap-anydpi-v26/ic_launcher.xml")).toContain("@mipmap/ic_launcher_background");

  const permissions = (manifest) => inApp(manifest).match(/(?<=android\.permission\.)\w+/g);
  expect(permissions("src/release/AndroidManifest.xml"), "those that a release takes away").toEqual(
    permissions("src/main/AndroidManifest.xml"),
  );
});

test("options replace the defaults", () => {
  expect(android.buildOptions([])).toEqual(["--apk", "--target=aarch64"]);
  expect(android.buildOptions(["--aab", "-t", "armv7"])).toEqual(["--aab", "-t", "armv7"]);
  expect(ios.buildOptions(["--simulator", "--debug"])).toEqual([
    expect.stringMatching(/^--target=(aarch64-sim|x86_64)$/),
    "--no-sign",
    "--debug",
  ]);
});
