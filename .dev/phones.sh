# Builds for Android and iOS. Their projects are generated into src-tauri/gen/, and our own
# files are laid over them.

APP_ID=games.mancala.kalah
PHONE_BUNDLES=$TARGET_DIR/release/bundle

check_phones() {
  need_rust
  need_node_modules
  build_page
  local target check=(cargo check --locked --package mancala-kalah --lib --target)
  for target in aarch64-linux-android armv7-linux-androideabi x86_64-linux-android; do
    step "Type-checking the shell for $target"
    with_target "$target" "${check[@]}" "$target"
  done
  step "Type-checking the shell for iOS"
  # DOCS_RS keeps the build scripts from looking for Xcode.
  with_target aarch64-apple-ios env DOCS_RS=1 "${check[@]}" aarch64-apple-ios
}

test_workflows() {
  local folder=$TOOLS_DIR/actionlint
  local PATH=$PATH:$folder/bin
  has actionlint || install_from_conda "$folder" actionlint ||
    fail "actionlint is missing. Install it, or micromamba, with which this script does."
  need_programs shellcheck:shellcheck
  step "Linting the GitHub workflows"
  actionlint .github/workflows/*.yml
}

# Gradle and Xcode call the Tauri CLI back through the package manager that started `init`.
# There is no package.json above src-tauri/, so have them run `env tauri`, which PATH finds.
init_project() { npm_execpath="env" tauri "$1" init --ci; }

newest_in() { find "$1" -mindepth 1 -maxdepth 1 -type d 2>/dev/null | sort -V | tail -n 1 || true; }

need_android_sdk() {
  # Where Android Studio puts them.
  local sdk=$HOME/Library/Android/sdk jdk="/Applications/Android Studio.app/Contents/jbr/Contents/Home"
  if on_linux; then sdk=$HOME/Android/Sdk jdk=/opt/android-studio/jbr; fi
  if [[ -d $jdk ]]; then export JAVA_HOME=${JAVA_HOME:-$jdk}; fi
  export ANDROID_HOME=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$sdk}}
  export NDK_HOME=${NDK_HOME:-$(newest_in "$ANDROID_HOME/ndk")}
  BUILD_TOOLS=$(newest_in "$ANDROID_HOME/build-tools")
  PATH=$ANDROID_HOME/platform-tools:${JAVA_HOME:+$JAVA_HOME/bin:}$PATH

  [[ -d $ANDROID_HOME ]] || fail "the Android SDK is missing: there is no $ANDROID_HOME." \
    "Install Android Studio (https://developer.android.com/studio). In its SDK Manager, add" \
    "Platform-Tools, Build-Tools and NDK 28 or later. For an SDK elsewhere, set ANDROID_HOME."
  [[ -d $BUILD_TOOLS ]] || fail "the Android SDK's Build-Tools are missing from $ANDROID_HOME." \
    "Add them in Android Studio's SDK Manager, under SDK Tools."
  [[ -d $NDK_HOME ]] || fail "the Android NDK is missing from $ANDROID_HOME." \
    "Add 'NDK (Side by side)' 28 or later in Android Studio's SDK Manager, or set NDK_HOME."
  # An older one aligns the library to 4 KB pages, and Google Play refuses that.
  local ndk
  ndk=$(sed -n 's/^Pkg.Revision *= *\([0-9]*\).*/\1/p' "$NDK_HOME/source.properties" || true)
  [[ ${ndk:-0} -ge 28 ]] || fail "$NDK_HOME is not NDK 28 or later." \
    "Add a newer 'NDK (Side by side)' in Android Studio's SDK Manager, or set NDK_HOME."
  has jarsigner || fail "a JDK is missing." \
    "Install JDK 17 or later, or set JAVA_HOME to the 'jbr' folder of Android Studio."
}

# Android refuses an unsigned app, so without a key of ours this takes the SDK's debug key.
choose_android_key() {
  if [[ -n ${ANDROID_KEYSTORE:-} ]]; then
    [[ -n ${ANDROID_KEY_ALIAS:-} && -n ${ANDROID_KEY_PASSWORD:-} ]] ||
      fail "ANDROID_KEYSTORE needs ANDROID_KEY_ALIAS and ANDROID_KEY_PASSWORD too."
    return
  fi
  echo "ANDROID_KEYSTORE is not set, so the app gets this computer's debug key."
  export ANDROID_KEYSTORE=$HOME/.android/debug.keystore
  export ANDROID_KEY_ALIAS=androiddebugkey ANDROID_KEY_PASSWORD=android
  [[ ! -f $ANDROID_KEYSTORE ]] || return 0
  mkdir -p "$HOME/.android"
  keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -alias "$ANDROID_KEY_ALIAS" \
    -storepass:env ANDROID_KEY_PASSWORD -keyalg RSA -keysize 2048 -validity 10000 \
    -dname "CN=Android Debug,O=Android,C=US"
}

build_android() {
  need_android_sdk
  choose_android_key
  need_rust
  need_node_modules
  local project=src-tauri/gen/android out=$PHONE_BUNDLES/android
  local built=$project/app/build/outputs
  step "Building for Android"
  [[ -d $project ]] || init_project android
  cp -R src-tauri/android/. "$project/"
  cp -R icons/android/. "$project/app/src/main/res/"
  node ui/tools/native-names.js android "$project/app/src/main/res"
  mkdir -p "$project/app/src/release"
  node ui/tools/app-links.js android >"$project/app/src/release/AndroidManifest.xml"
  tauri android build --ci --apk --aab --target aarch64 armv7 x86_64

  step "Signing into $out"
  mkdir -p "$out"
  "$BUILD_TOOLS/apksigner" sign --ks "$ANDROID_KEYSTORE" --ks-key-alias "$ANDROID_KEY_ALIAS" \
    --ks-pass env:ANDROID_KEY_PASSWORD --out "$out/mancala-kalah.apk" \
    "$built/apk/universal/release/app-universal-release-unsigned.apk"
  jarsigner -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEY_PASSWORD \
    -signedjar "$out/mancala-kalah.aab" \
    "$built/bundle/universalRelease/app-universal-release.aab" "$ANDROID_KEY_ALIAS"
}

install_android() {
  need_android_sdk
  has adb || fail "the Android SDK's Platform-Tools are missing from $ANDROID_HOME." \
    "Add them in Android Studio's SDK Manager, under SDK Tools."
  adb get-state >/dev/null ||
    fail "connect one phone, with USB debugging on. To build without one, add --build-only."
  build_android
  step "Installing"
  adb install -r "$PHONE_BUNDLES/android/mancala-kalah.apk"
  adb shell am start -n "$APP_ID/.MainActivity"
}

need_ios_sdk() {
  [[ $OSTYPE == darwin* ]] || fail "the iOS SDK is missing: it comes with Xcode, on a Mac only." \
    "Without a Mac, install the web app on the phone: see docs/players/install/ios.md."
  xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1 || fail "the iOS SDK is missing." \
    "Install Xcode from the App Store, open it once to add iOS, then run:" \
    "  sudo xcode-select --switch /Applications/Xcode.app"
}

prepare_ios() {
  need_ios_sdk
  need_rust
  need_node_modules
  step "Building for iOS"
  local project=src-tauri/gen/apple
  # The Xcode project lists the files that are there when it is made, so it is made each time.
  rm -rf "$project"
  mkdir -p "$project"
  cp -R src-tauri/ios/. "$project/"
  node ui/tools/native-names.js ios "$project/Sources"
  init_project ios
  cp icons/ios/*.png "$project/Assets.xcassets/AppIcon.appiconset/"
  local entitlements=("$project"/*_iOS/*.entitlements)
  node ui/tools/app-links.js ios >"${entitlements[0]}"
}

build_ios() {
  prepare_ios
  if [[ -n ${APPLE_DEVELOPMENT_TEAM:-} ]]; then
    tauri ios build --ci --export-method "${IOS_EXPORT_METHOD:-debugging}"
  else
    echo "APPLE_DEVELOPMENT_TEAM is not set, so the app is left unsigned."
    tauri ios build --ci --no-sign
  fi
  mkdir -p "$PHONE_BUNDLES/ios"
  cp src-tauri/gen/apple/build/arm64/*.ipa "$PHONE_BUNDLES/ios/mancala-kalah.ipa"
}

build_ios_simulator() {
  prepare_ios
  tauri ios build --ci --no-sign --target aarch64-sim
  rm -rf "$PHONE_BUNDLES/ios/Mancala.app"
  mkdir -p "$PHONE_BUNDLES/ios"
  cp -R src-tauri/gen/apple/build/arm64-sim/Mancala.app "$PHONE_BUNDLES/ios/"
}

# Left to itself, Tauri would build for minutes with no team, and succeed with no phone.
install_ios() {
  need_ios_sdk
  [[ -n ${APPLE_DEVELOPMENT_TEAM:-} ]] || fail "a phone installs only a signed app." \
    "Set APPLE_DEVELOPMENT_TEAM to your team's ID. To build unsigned, add --build-only."
  [[ $(xcrun devicectl list devices) =~ [[:space:]](connected|available) ]] ||
    fail "connect a phone, with Developer Mode on. To build without one, add --build-only."
  prepare_ios
  tauri ios run --release --no-watch
}
