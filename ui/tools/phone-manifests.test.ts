// What the stores and the phones ask of our manifests, checked with no SDK. Each rule is also
// given a spoiled copy of its file, to show that it can fail.

import { readFileSync } from "node:fs";
import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { parse as parsePlist } from "plist";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const xml = (text) =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(text, "text/xml");
const plist = (text) => xml(text) && parsePlist(text);
const all = (parent, tag) => [...parent.getElementsByTagName(tag)];
const android = (element, name) =>
  element?.getAttributeNS("http://schemas.android.com/apk/res/android", name);
const names = (parent, tag) => all(parent, tag).map((element) => android(element, "name"));

const CONFIG = JSON.parse(read("src-tauri/tauri.conf.json"));
const [SCHEME] = CONFIG.plugins["deep-link"].desktop.schemes;
const MAIN = "src-tauri/android/app/src/main";
const KOTLIN = `${MAIN}/java/${CONFIG.identifier.replaceAll(".", "/")}`;

/** Each rule is a test of the parsed file, then a piece of its text and what spoils it. */
function rulesOf(path, parse, rules) {
  describe(path, () => {
    test.each(Object.entries(rules))("%s", (_, [holds, piece, spoiled]) => {
      const text = read(path);
      expect(holds(parse(text))).toBe(true);
      expect(holds(parse(text.replace(piece, spoiled))), "once spoiled").toBeFalsy();
    });
    if (parse === String) return;
    test("is refused when cut short", () => {
      expect(() => parse(read(path).trim().slice(0, -3))).toThrow();
    });
  });
}

const isAtLeast = (version, floor) => version.localeCompare(floor, "en", { numeric: true }) >= 0;

rulesOf("src-tauri/tauri.conf.json", JSON.parse, {
  "has Cargo's version, without which a phone's build never gets a new one": [
    ({ version }) => version === parseToml(read("Cargo.toml")).workspace.package.version,
    /"version": "\d+/,
    '"version": "99',
  ],
  "has a version that both stores can number": [
    ({ version }) => /^\d+\.\d{1,3}\.\d{1,3}$/.test(version),
    /("version": "[^"]+)/,
    "$1-beta",
  ],
  "asks for an iOS with Safari 16.4": [
    ({ bundle }) => isAtLeast(bundle.iOS.minimumSystemVersion, "16.4"),
    /("iOS": [^\d]+)[\d.]+/,
    "$115.4",
  ],
  "asks for a macOS with Safari 16.4": [
    ({ bundle }) => isAtLeast(bundle.macOS.minimumSystemVersion, "13.3"),
    /("macOS": [^\d]+)[\d.]+/,
    "$112.3",
  ],
  "keeps the identifier that locates every save": [
    ({ identifier }) => identifier === "games.mancala.kalah",
    "games.mancala",
    "org.mancala",
  ],
});

rulesOf("src-tauri/Info.ios.plist", plist, {
  "claims the app's own links": [
    (info) => info.CFBundleURLTypes.some((type) => type.CFBundleURLSchemes.includes(SCHEME)),
    `>${SCHEME}<`,
    ">other<",
  ],
  "explains the photo library that the dialog plugin links": [
    (info) => info.NSPhotoLibraryUsageDescription?.length > 0,
    "NSPhotoLibrary",
    "NSOther",
  ],
  "answers the question about encryption": [
    (info) => info.ITSAppUsesNonExemptEncryption === false,
    "ITSApp",
    "Other",
  ],
  "names the scene delegate": [
    ({ UIApplicationSceneManifest: { UISceneConfigurations: roles } }) =>
      roles.UIWindowSceneSessionRoleApplication[0].UISceneDelegateClassName === "TaoSceneDelegate",
    "TaoSceneDelegate",
    "Other",
  ],
  "has one scene at a time, as the shell assumes": [
    (info) => info.UIApplicationSceneManifest.UIApplicationSupportsMultipleScenes === false,
    /(MultipleScenes<\/key>\s*)<false/,
    "$1<true",
  ],
});

rulesOf("src-tauri/ios/Sources/PrivacyInfo.xcprivacy", plist, {
  "tracks and collects nothing": [
    (privacy) =>
      privacy.NSPrivacyTracking === false &&
      privacy.NSPrivacyTrackingDomains.length + privacy.NSPrivacyCollectedDataTypes.length === 0,
    "<false/>",
    "<true/>",
  ],
  "gives the reason for reading its files' times": [
    (privacy) =>
      privacy.NSPrivacyAccessedAPITypes.some(
        (use) =>
          use.NSPrivacyAccessedAPIType === "NSPrivacyAccessedAPICategoryFileTimestamp" &&
          use.NSPrivacyAccessedAPITypeReasons.includes("C617.1"),
      ),
    "C617.1",
    "",
  ],
});

const activity = (name) => (manifest) => android(all(manifest, "activity")[0], name);
const permissions = (manifest, treatment) =>
  all(manifest, "uses-permission")
    .filter((permission) => permission.getAttribute("tools:node") === treatment)
    .map((permission) => android(permission, "name").replace("android.permission.", ""))
    .join();

rulesOf(`${MAIN}/AndroidManifest.xml`, xml, {
  "asks only to vibrate, and keeps a library from asking for the network": [
    (file) => permissions(file, null) === "VIBRATE" && permissions(file, "remove") === "INTERNET",
    'tools:node="remove"',
    "",
  ],
  "exports its activity, as Android 12 demands": [
    (file) => activity("exported")(file) === "true",
    'android:exported="true"',
    "",
  ],
  "is in the launcher": [
    (file) => names(file, "category").includes("android.intent.category.LAUNCHER"),
    ".LAUNCHER",
    ".HOME",
  ],
  "takes the app's own links from a browser": [
    (file) =>
      all(file, "intent-filter").some(
        (filter) =>
          android(all(filter, "data")[0], "scheme") === SCHEME &&
          names(filter, "action").includes("android.intent.action.VIEW") &&
          names(filter, "category").includes("android.intent.category.BROWSABLE"),
      ),
    ".BROWSABLE",
    ".HOME",
  ],
  "gives a link to the activity that is running": [
    (file) => activity("launchMode")(file) === "singleTask",
    "singleTask",
    "standard",
  ],
  "keeps the page when the phone is turned, split or darkened": [
    (file) =>
      ["orientation", "screenSize", "smallestScreenSize", "screenLayout", "uiMode"].every(
        (change) => activity("configChanges")(file).split("|").includes(change),
      ),
    "|screenSize",
    "",
  ],
  "makes room for the keyboard": [
    (file) => activity("windowSoftInputMode")(file) === "adjustResize",
    "adjustResize",
    "adjustPan",
  ],
  "uses a theme that exists": [
    (file) =>
      android(all(file, "application")[0], "theme") ===
      `@style/${all(xml(read(`${MAIN}/res/values/page.xml`)), "style")[0].getAttribute("name")}`,
    "@style/",
    "@style/Other",
  ],
});

for (const folder of ["values", "values-night"]) {
  rulesOf(`${MAIN}/res/${folder}/page.xml`, xml, {
    "has the page's colour": [
      (file) =>
        read("ui/src/kit/base.css").includes(`--page: ${all(file, "color")[0].textContent};`),
      />#\w+/,
      ">#123456",
    ],
  });
}

// Rust finds these by name when the app runs, so no compiler would notice.
rulesOf("src-tauri/src/platform/android.rs", String, {
  "names the Kotlin plugin and its command": [
    (rust) => {
      const [, owner, name] = rust.match(/register_android_plugin\("(.+)", "(.+)"\)/);
      const [, command] = rust.match(/run_mobile_plugin\S+\("(\w+)"/);
      const kotlin = read(`${KOTLIN}/${name}.kt`);
      return [`package ${owner}\n`, `class ${name}(`, `fun ${command}(`].every((piece) =>
        kotlin.includes(piece),
      );
    },
    '"shareText"',
    '"share"',
  ],
});

rulesOf(`${KOTLIN}/MainActivity.kt`, String, {
  "leaves the enlarging of text to the page": [
    (kotlin) => kotlin.includes("settings.textZoom = 100\n"),
    "textZoom = 100",
    "textZoom = 130",
  ],
  "gives the text's size under the name that the page asks for": [
    (kotlin) => {
      const [, name] = kotlin.match(/addJavascriptInterface\(.*"(\w+)"\)/);
      const [, method] = kotlin.match(/@JavascriptInterface\s+fun (\w+)/);
      return read("ui/src/kit/system-text-size.ts").includes(`${name}.${method}()`);
    },
    "fun scale",
    "fun size",
  ],
});
