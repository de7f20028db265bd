# A version tag makes a draft release and publishes the web app. A run by hand only builds.
# docs/releasing.md lists the secrets; every job works without them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  VITE_WEB_ADDRESS: ${{ vars.WEB_ADDRESS }}

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the packages need the oldest C library.
          - os: ubuntu-22.04
            args: ""
            targets: ""
          - os: windows-latest
            args: ""
            targets: ""
          - os: macos-latest
            args: --target universal-apple-darwin
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchains
        with:
          targets: ${{ matrix.targets }}

      - name: Install the system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libwebkit2gtk-4.1-dev libdbus-1-dev

      # Tauri takes an empty variable for a real value, so a missing secret must stay unset.
      - name: Pass on the Apple secrets that exist
        if: runner.os == 'macOS'
        env:
          SECRET_APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          SECRET_APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          SECRET_APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          SECRET_APPLE_ID: ${{ secrets.APPLE_ID }}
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

      # With no tag or release named, the action only builds.
      - uses: tauri-apps/tauri-action@v0
        with:
          tauriScript: node ui/node_modules/@tauri-apps/cli/tauri.js
          args: ${{ matrix.args }}

      - name: Gather the installers
        shell: bash
        run: |
          mkdir installers
          shopt -s nullglob
          cp target/release/bundle/{deb/*.deb,rpm/*.rpm,nsis/*.exe} target/*/release/bundle/dmg/*.dmg installers/
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ runner.os }}
          path: installers/
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchains
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
      - uses: actions/setup-java@v4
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
      - uses: actions/upload-artifact@v4
        with:
          name: app-Android
          path: target/release/bundle/android/mancala-kalah.a[pa][kb]
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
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
      - uses: actions/upload-artifact@v4
        with:
          name: app-iOS
          path: target/release/bundle/ios/mancala-kalah.ipa
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchains
        with:
          targets: wasm32-unknown-unknown
      - run: ./dev web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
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
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: app-*
          path: apps
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" apps/* --draft --verify-tag --generate-notes
