import { expect, test } from "vitest";
import { applicableLicences, crateNotices } from "./crates.ts";

test("the notices credit each system's linked crates, and no tool of the build or the tests", async () => {
  const notices = String(await crateNotices());
  const credits = (name: string) => new RegExp(`^${name} \\d`, "m").test(notices);
  const linked = ["tauri", "rand_pcg", "webkit2gtk", "webview2-com", "objc2-ui-kit", "jni"];
  expect(linked.filter(credits)).toEqual(linked);
  expect(["tauri-build", "serde_derive", "proptest", "sheepfold-tiles"].filter(credits)).toEqual([]);
  expect(notices).toContain("Mozilla Public License Version 2.0");
  expect(notices).toMatch(/^encoding_rs .*?Copyright © WHATWG/ms);
});

test("a licence is left out only where MIT can be taken instead", () => {
  const both = ["LICENSE-APACHE", "LICENSE_MIT.md"];
  expect(applicableLicences("Apache-2.0 OR MIT", both)).toEqual(["LICENSE_MIT.md"]);
  expect(applicableLicences("MIT/Apache-2.0", both)).toEqual(["LICENSE_MIT.md"]);
  expect(applicableLicences("Apache-2.0 AND MIT", both)).toEqual(both);
  expect(applicableLicences("MIT OR Apache-2.0", ["LICENSE"])).toEqual(["LICENSE"]);
});
