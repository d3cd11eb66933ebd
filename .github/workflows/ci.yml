name: CI

on:
  push:
    branches: [main]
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
          # A Linux library needs a C library at least as new as the one it was built with.
          - platform: linux
            runner: ubuntu-22.04
            start: dist/linux/xiangqi.x86_64
          - platform: linux-arm64
            runner: ubuntu-22.04-arm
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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.platform }}

      - name: Choose the NDK and make a throwaway signing key
        if: matrix.platform == 'android'
        run: |
          keytool -genkeypair -keystore "$RUNNER_TEMP/ci.keystore" -alias ci \
            -storepass throwaway -keyalg RSA -validity 365 -dname CN=ci
          {
            echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PATH=$RUNNER_TEMP/ci.keystore"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_USER=ci"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD=throwaway"
          } >>"$GITHUB_ENV"
      # The Xcode project is not signed, so any team will do.
      - name: Name a placeholder Apple team
        if: matrix.platform == 'ios'
        run: sed -i '' 's/app_store_team_id=""/app_store_team_id="0000000000"/' godot/export_presets.cfg

      - run: cargo xtask export ${{ matrix.platform }}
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
      - run: tar -czf xiangqi-${{ matrix.platform }}.tar.gz -C dist ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: game-${{ matrix.platform }}
          path: xiangqi-${{ matrix.platform }}.tar.gz
      # A desktop job also has the editor's library; a phone's job has only its runner's.
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.platform }}
          path: |
            godot/addons/xiangqi/bin/*/*.release.*
            ${{ matrix.start && 'godot/addons/xiangqi/bin/*/*.debug.*' || '' }}

  addon:
    needs: export
    runs-on: ubuntu-22.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v5
        with:
          pattern: libraries-*
          path: godot/addons/xiangqi/bin
          merge-multiple: true
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: addon
          path: dist/xiangqi-addon-*.zip
