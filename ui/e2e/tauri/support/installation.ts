// The app's binary with a home folder of its own, which can be started, killed and started again.

import { type ChildProcess, execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { unpainted } from "../../support/paint.ts";
import type { Desktop } from "../../support/webdriver/desktop.ts";
import { WebDriver } from "../../support/webdriver/driver.ts";
import { end, freePort, isListening, start, until } from "../../support/webdriver/processes.ts";
import { App } from "./app.ts";

const IDENTIFIER = "games.mancala.kalah";
const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const BINARY = process.env.MANCALA_APP ?? join(TARGET, "debug", "mancala-kalah");

// Root ignores file permissions, unless it gives up that right.
const AS_A_USER = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

export class Installation {
  readonly home = mkdtempSync(join(tmpdir(), "mancala-"));
  readonly saveFolder = join(this.home, ".local/share", IDENTIFIER);
  private readonly env: NodeJS.ProcessEnv;
  private running: ChildProcess[] = [];
  /** What the app has printed, for the report of a failed test. */
  output = "";
  isPainted = true;

  constructor(desktop: Desktop) {
    this.env = { ...desktop.env, HOME: this.home };
    mkdirSync(this.saveFolder, { recursive: true });
  }

  /** Starts the app under WebKitWebDriver, and waits for its board. */
  async launch(...args: string[]): Promise<App> {
    const inspector = await freePort();
    const app = await this.own([...AS_A_USER, BINARY, ...args], {
      TAURI_WEBVIEW_AUTOMATION: "true",
      WEBKIT_INSPECTOR_SERVER: `127.0.0.1:${inspector}`,
    });
    await until("the app to start", () => {
      if (app.exitCode !== null) throw new Error(`the app ended at once: ${this.output}`);
      return isListening(inspector);
    });
    const port = await freePort();
    await this.own(["WebKitWebDriver", `--port=${port}`, `--target=127.0.0.1:${inspector}`]);
    await until("the driver to start", () => isListening(port));
    const page = new App(await WebDriver.attach(`http://127.0.0.1:${port}`));
    if (!this.isPainted) await page.driver.evaluate(unpainted);
    await page.settled();
    return page;
  }

  /** Starts the app once more, as a clicked link does, and waits for that copy to end. */
  launchAgain(args: string[], env = {}): Promise<{ status: number | null; errors: string }> {
    return new Promise((done) => {
      const options = { env: { ...this.env, ...env }, timeout: 60_000 };
      const copy = execFile(BINARY, args, options, (_error, _output, errors) =>
        done({ status: copy.exitCode, errors }),
      );
    });
  }

  /** Waits for the app to end by itself, and gives its exit status. */
  async ended(): Promise<number | null> {
    const [app] = this.running;
    await until("the app to end", () => app?.exitCode !== null || app.signalCode !== null);
    await this.kill();
    return app?.exitCode ?? null;
  }

  /** Ends all of the app's processes at once, as a phone does. */
  async kill(): Promise<void> {
    for (const program of this.running.splice(0)) await end(program, "SIGKILL");
  }

  /** With no graphics card every pixel is drawn by the processor, so tests ask for few. */
  drawLess(): void {
    const place = { x: 0, y: 0, prev_x: 0, prev_y: 0, width: 360, height: 560 };
    const state = { maximized: false, visible: true, decorated: true, fullscreen: false };
    const settings = {
      [`${IDENTIFIER}/.window-state.json`]: JSON.stringify({ main: { ...place, ...state } }),
      "gtk-3.0/settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    };
    for (const [name, text] of Object.entries(settings)) {
      const file = join(this.home, ".config", name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }

  /** The processor time that the shell has used, which other load does not stretch. */
  cpuMs(): number {
    const fields = readFileSync(`/proc/${this.running[0].pid}/stat`, "utf8").split(" ");
    const [userTicks, systemTicks] = fields.slice(13, 15).map(Number);
    return (userTicks + systemTicks) * 10;
  }

  read(name: string): string {
    return readFileSync(join(this.saveFolder, name), "utf8");
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.saveFolder, name), text);
  }

  /** Makes `document` the save. */
  store(document: object): void {
    this.write("save.json", JSON.stringify(document));
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }

  private async own(command: string[], env = {}): Promise<ChildProcess> {
    const child = await start(command, {
      cwd: this.home,
      env: { ...this.env, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    child.stderr?.on("data", (text) => {
      this.output += text;
    });
    this.running.push(child);
    return child;
  }
}
