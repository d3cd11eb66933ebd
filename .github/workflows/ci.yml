name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Install the programs that the tests drive
        run: |
          sudo apt-get update
          sudo apt-get install -y fairy-stockfish xvfb xauth xdotool imagemagick \
            libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0
      - name: Let the tests make network namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run --full

  check-targets:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # The oldest Rust that the crates promise to build with.
      - uses: dtolnay/rust-toolchain@1.94.0
        with:
          targets: >-
            aarch64-linux-android, x86_64-linux-android, aarch64-apple-ios,
            aarch64-apple-darwin, x86_64-apple-darwin, x86_64-pc-windows-msvc
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask check-targets

  export:
    name: export ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux library needs a C library at least as new as the one it was built with, so it is
          # built in a container with glibc 2.35.
          - platform: linux
            runner: ubuntu-24.04
            container: ubuntu:22.04
            start: dist/linux/xiangqi.x86_64
          - platform: linux-arm64
            runner: ubuntu-24.04-arm
            container: ubuntu:22.04
            start: dist/linux-arm64/xiangqi.arm64
          - platform: windows
            runner: windows-2025
            start: dist/windows/xiangqi.exe
          - platform: macos
            runner: macos-15
            targets: aarch64-apple-darwin, x86_64-apple-darwin
            start: dist/macos/Xiangqi.app/Contents/MacOS/Xiangqi
          - platform: android
            runner: ubuntu-24.04
            targets: aarch64-linux-android, x86_64-linux-android
          - platform: ios
            runner: macos-15
            targets: aarch64-apple-ios
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - name: Install the build tools that the container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git libfontconfig1 zstd
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.platform }}

      # Without the repository's own key, each build is signed by a new one and cannot update another.
      - name: Choose the NDK and the signing key
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD || 'throwaway' }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/ci.keystore"
          else
            keytool -genkeypair -keystore "$RUNNER_TEMP/ci.keystore" -alias xiangqi \
              -storepass "$PASSWORD" -keyalg RSA -validity 10000 -dname CN=xiangqi
          fi
          {
            echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PATH=$RUNNER_TEMP/ci.keystore"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_USER=xiangqi"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD=$PASSWORD"
          } >>"$GITHUB_ENV"
      # The Xcode project is not signed, so any team will do.
      - name: Name a placeholder Apple team
        if: matrix.platform == 'ios'
        run: sed -i '' 's/app_store_team_id=""/app_store_team_id="0000000000"/' godot/export_presets.cfg

      - name: Name the site that links lead to
        env:
          SITE: ${{ vars.SITE_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
        run: |
          sed -i.old "s|^site_address=.*|site_address=\"$SITE\"|" godot/project.godot
          rm godot/project.godot.old

      - run: cargo xtask export ${{ matrix.platform }}
      - name: Stage the editor's library for each of this system's processors
        if: matrix.start
        run: cargo xtask library ${{ matrix.platform }} --editor
      - name: Test the libraries on this system
        if: matrix.start
        run: cargo test --workspace --exclude xiangqi-tests
      - name: Start the exported game
        if: matrix.start
        run: |
          if [[ $RUNNER_OS == macOS ]]; then unzip -q dist/macos/xiangqi.zip -d dist/macos; fi
          ${{ matrix.start }} --headless --quit-after 30 2>&1 | tee start.log
          grep -q 'Initialize godot-rust' start.log
          # Release templates complain about their own nameless callables in any project.
          if grep ERROR start.log | grep -v "callable: ''"; then exit 1; fi
          rm -rf dist/macos/Xiangqi.app

      # An artifact loses file modes, which a tar keeps.
      - name: Pack the export as its players expect it
        env:
          PLATFORM: ${{ matrix.platform }}
          HAS_LASTING_KEY: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
        run: |
          mkdir packed
          case $PLATFORM in
            android)
              if [[ $HAS_LASTING_KEY == true ]]; then name=android; else name=android-throwaway-key; fi
              cp dist/android/xiangqi.apk "packed/xiangqi-$name.apk"
              ;;
            macos) cp dist/macos/xiangqi.zip packed/xiangqi-macos.zip ;;
            windows) (cd dist && 7z a ../packed/xiangqi-windows.zip windows) ;;
            *) tar -czf "packed/xiangqi-$PLATFORM.tar.gz" -C dist "$PLATFORM" ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.platform }}
          path: packed/*
      # A desktop job also has the editor's library; a phone's job has only its runner's.
      - uses: actions/upload-artifact@v6
        with:
          name: libraries-${{ matrix.platform }}
          path: |
            godot/addons/xiangqi/bin/*/*.release.*
            ${{ matrix.start && 'godot/addons/xiangqi/bin/*/*.debug.*' || '' }}

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y zbar-tools
      # This exports the site too.
      - run: cargo xtask test-web
      - run: mkdir packed && cd dist && zip -r ../packed/xiangqi-web.zip web
      - uses: actions/upload-artifact@v6
        with:
          name: release-web
          path: packed/*
      - uses: actions/upload-artifact@v6
        with:
          name: libraries-web
          path: godot/addons/xiangqi/bin/*/*.wasm
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  addon:
    needs: [export, web]
    runs-on: ubuntu-24.04
    # Packaging builds the Linux libraries again, which must not raise the glibc that they need.
    container: ubuntu:22.04
    timeout-minutes: 45
    steps:
      - name: Install the build tools that the container lacks
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git libfontconfig1 zstd
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v7
        with:
          pattern: libraries-*
          path: godot/addons/xiangqi/bin
          merge-multiple: true
      - run: cargo xtask package --all-platforms
      - uses: actions/upload-artifact@v6
        with:
          name: release-addon
          path: dist/xiangqi-addon-*.zip

  release:
    if: github.ref_type == 'tag'
    needs: [test, check-targets, addon]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "xiangqi-addon-${GITHUB_REF_NAME#v}.zip"
      # Android installs an update only if it has the same key, and uninstalling erases the player's games.
      - name: Refuse an APK that could never be updated
        run: |
          if [[ ! -f xiangqi-android.apk ]]; then
            echo "::error::Set the secrets ANDROID_KEYSTORE_BASE64 and ANDROID_KEYSTORE_PASSWORD, and run all jobs again."
            exit 1
          fi
          rm -f xiangqi-android-throwaway-key.apk
      - name: Attach the exports and the add-on
        run: |
          sha256sum xiangqi-* >SHA256SUMS
          # A release made on GitHub's own page exists before its tag is built.
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber xiangqi-* SHA256SUMS
