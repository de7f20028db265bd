# A version tag makes a draft release and publishes the web app. A run by hand only builds.
# docs/releasing.md lists the secrets; every job works without them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  describe:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.release.outputs.address }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        if: github.ref_type == 'tag' && !vars.WEB_ADDRESS
        uses: actions/configure-pages@v6
      - id: release
        env:
          WEB_ADDRESS: ${{ vars.WEB_ADDRESS }}
          PAGES_HOST: ${{ steps.pages.outputs.host }}
          PAGES_PATH: ${{ steps.pages.outputs.base_path }}
        run: .github/describe-release >>"$GITHUB_OUTPUT"

  desktop:
    needs: describe
    env:
      VITE_WEB_ADDRESS: ${{ needs.describe.outputs.address }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, so that the packages need an old C library.
          - os: ubuntu-24.04
            container: ubuntu:22.04
            args: ""
            targets: ""
          - os: windows-latest
            args: ""
            targets: ""
          - os: macos-latest
            args: --target universal-apple-darwin
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Install the system's tools and libraries
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git zstd libwebkit2gtk-4.1-dev libdbus-1-dev
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchains
        with:
          targets: ${{ matrix.targets }}

      # Tauri takes an empty variable for a real value, so a missing secret must stay unset.
      # It also refuses a certificate unless the identity is part of that certificate's name.
      - name: Pass on the Apple secrets that exist
        if: runner.os == 'macOS'
        env:
          SECRET_APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          SECRET_APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          SECRET_APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_CERTIFICATE && (secrets.APPLE_SIGNING_IDENTITY || 'Developer ID Application') || '' }}
          SECRET_APPLE_ID: ${{ secrets.APPLE_CERTIFICATE && secrets.APPLE_ID || '' }}
          SECRET_APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          SECRET_APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: .github/export-secrets

      - name: Import the Windows certificate
        if: runner.os == 'Windows'
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        shell: pwsh
        run: |
          if (-not $env:WINDOWS_CERTIFICATE) { exit 0 }
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:WINDOWS_CERTIFICATE))
          $password = ConvertTo-SecureString $env:WINDOWS_CERTIFICATE_PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
          $signing = @{
            certificateThumbprint = $imported.Thumbprint
            digestAlgorithm = "sha256"
            timestampUrl = "http://timestamp.digicert.com"
          }
          @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content src-tauri/tauri.windows.conf.json

      - name: Build
        run: node ui/node_modules/@tauri-apps/cli/tauri.js build ${{ matrix.args }}

      - name: Gather the installers
        shell: bash
        run: |
          mkdir installers
          shopt -s nullglob
          cp target/release/bundle/{deb/*.deb,rpm/*.rpm,nsis/*.exe} target/*/release/bundle/dmg/*.dmg installers/
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ runner.os }}
          path: installers/
          if-no-files-found: error

  android:
    needs: describe
    env:
      VITE_WEB_ADDRESS: ${{ needs.describe.outputs.address }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchains
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build and sign
        env:
          ANDROID_KEY_BASE64: ${{ secrets.ANDROID_KEY_BASE64 }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [[ -n $ANDROID_KEY_BASE64 ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/release.jks
            base64 --decode <<<"$ANDROID_KEY_BASE64" >"$ANDROID_KEYSTORE"
          fi
          # The runner's default NDK may be too old for 16 KB pages.
          NDK_HOME=$ANDROID_NDK_LATEST_HOME ./dev android --build-only
      - uses: actions/upload-artifact@v7
        with:
          name: app-Android
          path: target/release/bundle/android/mancala-kalah.a[pa][kb]
          if-no-files-found: error

  launch-android:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: app-Android
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          # An image without the Play Store, on which adb may read the app's save.
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: .github/launch android mancala-kalah.apk
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: launch-Android
          path: launch/

  ios:
    needs: describe
    env:
      VITE_WEB_ADDRESS: ${{ needs.describe.outputs.address }}
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchains
        with:
          targets: aarch64-apple-ios
      - name: Pass on the Apple secrets that exist
        env:
          SECRET_APPLE_DEVELOPMENT_TEAM: ${{ secrets.IOS_CERTIFICATE && secrets.APPLE_TEAM_ID || '' }}
          SECRET_IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          SECRET_IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          SECRET_IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: .github/export-secrets
      - run: ./dev ios --build-only
        env:
          IOS_EXPORT_METHOD: app-store-connect
      - uses: actions/upload-artifact@v7
        with:
          name: app-iOS
          path: target/release/bundle/ios/mancala-kalah.ipa
          if-no-files-found: error

  # A simulator cannot run the IPA, so this makes a build of its own.
  launch-ios:
    needs: describe
    env:
      VITE_WEB_ADDRESS: ${{ needs.describe.outputs.address }}
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchains
        with:
          targets: aarch64-apple-ios-sim
      - run: ./dev ios --simulator
      - run: .github/launch ios target/release/bundle/ios/Mancala.app
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: launch-iOS
          path: launch/

  web:
    needs: describe
    env:
      VITE_WEB_ADDRESS: ${{ needs.describe.outputs.address }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchains
        with:
          targets: wasm32-unknown-unknown
      - run: ./dev web --build-only
        env:
          ANDROID_CERT_SHA256: ${{ vars.ANDROID_CERT_SHA256 }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-pages-artifact@v5
        with:
          # For .well-known/.
          include-hidden-files: true
          path: ui/dist-web

  pages:
    if: github.ref_type == 'tag'
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: app-*
          path: apps
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" apps/* --draft --verify-tag --generate-notes
