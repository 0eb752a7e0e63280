name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The oldest system on offer, since a package needs the C library that it was built with.
  linux:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - name: Check that the tag is this version's
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: scripts/release-check
      - name: Gather the packages
        run: mkdir out && cp target/release/bundle/{deb/*.deb,rpm/*.rpm} out
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: out, if-no-files-found: error }

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: target/release/bundle/nsis/*.exe, if-no-files-found: error }

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - name: Build, and sign and notarise if the secrets are set
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A missing secret arrives as an empty variable, which Tauri would try to use.
          for name in "${!APPLE_@}"; do [ -n "${!name}" ] || unset "$name"; done
          scripts/package --target universal-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg
          if-no-files-found: error

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - run: npm ci
      - name: Build, with the release key if the secrets are set
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          apk=Sheepfold-$GITHUB_REF_NAME-debug-key.apk
          if [ -n "$KEYSTORE_BASE64" ]; then
            apk=Sheepfold-$GITHUB_REF_NAME.apk
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android -- --target aarch64 armv7
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk "$apk"
      - uses: actions/upload-artifact@v4
        with: { name: android, path: "*.apk", if-no-files-found: error }

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: brew install xcodegen libimobiledevice
      - run: npm ci
      - run: npm run ios -- --simulator
      - name: Zip the app
        run: |
          ditto -c -k --keepParent src-tauri/gen/apple/build/*/Sheepfold.app \
            "Sheepfold-$GITHUB_REF_NAME-ios-simulator.zip"
      - uses: actions/upload-artifact@v4
        with: { name: ios, path: "*.zip", if-no-files-found: error }

  draft:
    needs: [linux, windows, macos, android, ios]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { path: out, merge-multiple: true }
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd out
          # Its key died with the runner, so players could never update it and keep their progress.
          rm -f -- *-debug-key.apk
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- * "$RUNNER_TEMP/SHA256SUMS"
