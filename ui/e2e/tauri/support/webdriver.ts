// The few W3C WebDriver calls that these tests need. Playwright cannot drive WebKitGTK.

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function request<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

export class WebDriver {
  private readonly session: string;

  private constructor(session: string) {
    this.session = session;
  }

  /** Takes control of the app that the driver at `address` was started for. */
  static async attach(address: string): Promise<WebDriver> {
    const { sessionId } = await request<{ sessionId: string }>("POST", `${address}/session`, {
      capabilities: { alwaysMatch: { timeouts: { script: 600_000 } } },
    });
    return new WebDriver(`${address}/session/${sessionId}`);
  }

  send<T>(method: string, path: string, body?: object): Promise<T> {
    return request(method, this.session + path, body);
  }

  /** Runs a function in the page. It can use its arguments, and nothing else from this side. */
  evaluate<A extends unknown[], T>(run: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.send("POST", "/execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  async click(element: Record<string, string>): Promise<void> {
    await this.send("POST", `/element/${element[ELEMENT]}/click`, {});
  }

  async type(element: Record<string, string>, text: string): Promise<void> {
    await this.send("POST", `/element/${element[ELEMENT]}/value`, { text });
  }

  async press(key: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>("GET", "/screenshot"), "base64");
  }
}
