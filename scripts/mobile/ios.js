import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { RUSTUP, works } from "./tools.js";

const PROJECT = "src-tauri/gen/apple";
const SIMULATOR = "--simulator";

export const ios = {
  title: "iOS",
  projectFile: join(PROJECT, "sheepfold.xcodeproj/project.pbxproj"),

  missing(options) {
    if (process.platform !== "darwin") return ["A Mac with Xcode, since Apple's tools run nowhere else"];
    const signs = !options.includes(SIMULATOR) && !options.includes("--no-sign");
    return [
      !works("rustup", "--version") && RUSTUP,
      !works("xcrun", "--sdk", "iphoneos", "--show-sdk-path") &&
        "Xcode with its iOS platform, chosen by `sudo xcode-select --switch /Applications/Xcode.app`",
      !works("xcodegen", "--version") && "XcodeGen: `brew install xcodegen`",
      !works("pod", "--version") && "CocoaPods: `brew install cocoapods`",
      !works("idevicesyslog", "--version") && "libimobiledevice: `brew install libimobiledevice`",
      signs &&
        !process.env.APPLE_DEVELOPMENT_TEAM &&
        `Your Apple team's ID in APPLE_DEVELOPMENT_TEAM, or else \`npm run ios -- ${SIMULATOR}\``,
    ].filter(Boolean);
  },

  addOwnFiles() {
    const translations = readdirSync("packaging/apple").filter((name) => name.endsWith(".lproj"));
    for (const name of ["PrivacyInfo.xcprivacy", ...translations]) {
      cpSync(join("packaging/apple", name), join(PROJECT, "sheepfold_iOS", name), { recursive: true });
    }
  },

  buildOptions(options) {
    const simulator = process.arch === "arm64" ? "aarch64-sim" : "x86_64";
    return options.flatMap((option) =>
      option === SIMULATOR ? [`--target=${simulator}`, "--no-sign"] : option,
    );
  },
};
