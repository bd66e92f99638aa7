// The built site on a plain server, and a browser tab that is driven by the labels of its widgets.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const SCREENSHOTS = join(TARGET, "screenshots");

/** The site must work under any path. */
const PATH = "/school/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** This only keeps a broken test from hanging. */
const PATIENCE = 180_000;

export const DESKTOP = { viewport: { width: 1180, height: 780 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The JSON of a command of the desktop program. */
export function desktop(args, profile = "debug") {
  const home = mkdtempSync(join(tmpdir(), "tablas-"));
  try {
    const options = { cwd: ROOT, env: { ...process.env, TABLAS_HOME: home } };
    return JSON.parse(execFileSync(join(TARGET, profile, "tablas"), [...args, "--json"], options));
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** Waits until `probe` gives something, and gives that. */
export async function until(probe, describe = () => String(probe)) {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const result = await probe();
    if (result) {
      return result;
    }
    await sleep(50);
  }
  throw new Error(`it never happened: ${await describe()}`);
}

export class Site {
  /** The address of each request that the server has had. */
  requests = [];
  isReachable = true;

  static async start() {
    const site = new Site();
    site.server = createServer((request, response) => site.#serve(request, response));
    await new Promise((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${site.server.address().port}${PATH}`;
    site.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    });
    return site;
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }

  /** Somebody who has never been here. */
  async visitor(device = DESKTOP) {
    const context = await this.browser.newContext({ locale: "en-GB", ...device });
    context.setDefaultTimeout(PATIENCE);
    return context;
  }

  #serve(request, response) {
    if (!this.isReachable) {
      return request.destroy();
    }
    this.requests.push(request.url);
    const name = request.url.replace(PATH, "") || "index.html";
    try {
      const bytes = readFileSync(join(TARGET, "web", name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  }
}

export class Tab {
  static async open(context, address) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.errors = [];
    tab.page.on("pageerror", (error) => tab.errors.push(error));
    await tab.page.goto(address);
    return tab.#ready();
  }

  async reload() {
    await this.page.reload();
    return this.#ready();
  }

  async #ready() {
    await this.page.waitForFunction(() => globalThis.tablas || document.querySelector("#trouble").textContent);
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await this.widgets();
    return this;
  }

  /** Each is `[label, [left, top, right, bottom]]`, as of a frame that begins after this call. */
  async widgets() {
    const json = await this.page.evaluate(async () => {
      const trouble = document.querySelector("#trouble").textContent;
      if (trouble) {
        throw new Error(`${trouble} ${document.querySelector("#reason").textContent}`);
      }
      tablas.page.widgets();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return tablas.page.widgets();
    });
    if (this.errors.length > 0) {
      throw this.errors[0];
    }
    return JSON.parse(json);
  }

  async labels() {
    return (await this.widgets()).map(([label]) => label);
  }

  /** Waits for a label that is this text or matches this pattern, and gives the last such widget. */
  find(wanted) {
    const matches = ([label]) => (wanted instanceof RegExp ? wanted.test(label) : label === wanted);
    const describe = async () => `${wanted} among ${JSON.stringify(await this.labels())}`;
    return until(async () => (await this.widgets()).findLast(matches), describe);
  }

  /** Clicks or taps each widget, once it has come to rest. */
  async press(...labels) {
    for (const label of labels) {
      let before;
      const [left, top, right, bottom] = await until(async () => {
        const [, edges] = await this.find(label);
        const isStill = String(edges) === before;
        before = String(edges);
        return isStill && edges;
      });
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.widgets();
    }
  }

  /** Presses each site that is named in `turns`. */
  sites(turns) {
    return this.press(...turns.split(/[ ,-]/).map((name) => new RegExp(`^${name}: `)));
  }

  async type(label, text) {
    await this.press(label);
    await this.page.keyboard.press("Control+a");
    await this.widgets();
    await this.page.keyboard.type(text);
    await this.widgets();
  }

  /** Presses the widgets, and gives the file that is then downloaded. */
  async download(...labels) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...labels)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The text of a file in the browser's storage, if it is there. */
  stored(path) {
    return this.page.evaluate(async (path) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("tablas"));
      const file = await resultOf(database.transaction("files").objectStore("files").get(path));
      database.close();
      return file && new TextDecoder().decode(file.bytes);
    }, path);
  }

  async screenshot(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    await this.widgets();
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  }
}
