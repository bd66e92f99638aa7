// The site in headless Chromium. `packaging/web` and `cargo test --workspace` must have run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { desktop, PHONE, ROOT, Site, Tab, until } from "./site.js";

let site;
before(async () => (site = await Site.start()));
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));
after(() => site.stop());

const sample = (name) => readFileSync(join(ROOT, "tests/formats/1", name), "utf8");
const linkTo = (...args) => desktop(["link", ...args, "--site", site.address]).link;

async function pastTheWelcome(context) {
  const tab = await Tab.open(context ?? (await site.visitor()), site.address);
  await tab.press("Close");
  return tab;
}

function untilStored(tab, path, part) {
  return until(async () => (await tab.stored(path))?.includes(part), () => `${part} in ${path}`);
}

function drop(tab, name, text) {
  return tab.page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [name, text]);
}

test("the computer answers from a worker, and the game goes on offline", async () => {
  const tab = await Tab.open(await site.visitor(), site.address);
  await tab.find("Welcome to Tablas");
  await tab.screenshot("welcome");
  await tab.press("Akron: Play the computer");
  await tab.sites("c3");
  await tab.find(/: white ball/);
  await tab.screenshot("game");
  await untilStored(tab, "/~/desks/1/game.toml", "at = 2");

  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.isReachable = false;
  try {
    await tab.reload();
    await tab.find(/^c3: black ball/);
    await tab.press(/^[a-h][1-8]: empty/);
    await untilStored(tab, "/~/desks/1/game.toml", "at = 4");
  } finally {
    site.isReachable = true;
  }
});

test("a variant that is edited is there after a reload", async () => {
  const tab = await pastTheWelcome();
  await tab.press("Invent");
  await tab.type("Value of name", "Wide one");
  await tab.type("Value of width", "6\n");
  await tab.find(/^f1: /);
  await tab.type("File name of the variant", "wide");
  await tab.press("Save");
  await untilStored(tab, "/~/variants/wide.toml", "width = 6");

  await tab.reload();
  await tab.screenshot("variant");
  await tab.press("Play", "Variant", "Wide one");
  await tab.find(/^f1: white soldier/);
});

test("a teacher's link from the desktop is solved on a phone", async () => {
  const link = linkTo("puzzles/neutron.toml");
  const tab = await Tab.open(await site.visitor(PHONE), link);
  await tab.find("White to move and win in 1.");
  await tab.screenshot("phone-puzzle");
  await tab.sites("c1");
  await tab.find(/^Solved/);
  await tab.screenshot("phone-solved");
  await tab.press(/^Next puzzle/);
  await tab.find("Puzzle 2");
  assert.equal(tab.page.url(), site.address);
  assert.deepEqual(site.requests.filter((address) => address.includes("tablas-1-")), []);

  await tab.page.goto(link.slice(0, -40));
  await tab.find(/The end of this link is missing/);
});

test("a lesson is taken by touch, in the phone's language and colours", async () => {
  const tab = await Tab.open(await site.visitor({ ...PHONE, locale: "hu-HU", colorScheme: "dark" }), site.address);
  await tab.screenshot("phone-welcome");
  await tab.press("Akron: Tanulás");
  await tab.sites("c3");
  await tab.screenshot("phone-lesson");
  await tab.press("Tovább");
  await untilStored(tab, "/~/desks/1/desk.toml", "step = 1");
});

test("a worksheet and a game are downloaded", async () => {
  const tab = await pastTheWelcome();
  await tab.sites("c4,a1-a4");
  for (const _ of ["first", "again"]) {
    const game = await tab.download("Game", /^Save game as/, "Download");
    assert.equal(game.name, "neutron-game.toml");
    assert.match(game.bytes.toString(), /1\. c4,a1-a4/);
  }

  await tab.press("Puzzles", "Tick puzzle 1", "Tick puzzle 2", /^Print/, "A QR code for phones");
  await tab.find("2 pages, with the answers");
  await tab.screenshot("worksheet");
  const sheet = await tab.download("Save as PDF…", "Download");
  assert.equal(sheet.name, "neutron-from-first-steps.pdf");
  assert.match(sheet.bytes.toString("latin1"), /^%PDF[^]*\/Count 2\b/);
});

test("files open by picker and by drop", async () => {
  const tab = await pastTheWelcome();
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Game", /^Open…/)]);
  await picker.setFiles(join(ROOT, "variants/teeko.toml"));
  await untilStored(tab, "/~/variants/teeko-2.toml", "Teeko");

  await drop(tab, "game.txt", "1. c4");
  await tab.find(/^c4: black/);
});

test("a search that is stopped keeps what it has found", async () => {
  const tab = await pastTheWelcome();
  await tab.press("Puzzles");
  await tab.type("How many puzzles", "500\n");
  await tab.type("Turns", "4\n");
  await tab.press("Find, for a new set");
  await tab.find(/^[1-9]\d* of 500/);
  await tab.press("Stop and keep these");
  await untilStored(tab, "/~/puzzles/neutron-my-puzzles.toml", "turns = 4");
});

test("a small table is built and serves the lab, and a large one is refused", async () => {
  const tab = await pastTheWelcome();
  await tab.press("Variant", "Solve this variant…");
  await tab.find(/too large to solve in a browser/);
  await drop(tab, "tiny.toml", "extends = 'neutron-1978'\nrules = { width = 3, height = 4 }");
  await untilStored(tab, "/~/variants/tiny.toml", "width");
  await tab.press("Lab", "Solve this variant…", "Build the table");
  await tab.find(/The start: Black wins in 4/);
  await tab.press("Close");
  await tab.type("Number of games", "20\n");
  await tab.press("Run");
  await tab.find(/^Proven: /);
  await tab.find("Run");
  await tab.screenshot("lab");
});

test("a link in a second tab leaves the first tab's game alone", async () => {
  const context = await site.visitor();
  const first = await pastTheWelcome(context);
  await first.sites("c4,a1-a4");
  await untilStored(first, "/~/desks/1/game.toml", "c4,a1-a4");

  const second = await Tab.open(context, linkTo("akron", "--play", "c3"));
  await untilStored(second, "/~/desks/2/game.toml", "1. c3");
  await drop(second, "shared.toml", "extends = 'neutron'\nname = 'Shared'");
  await first.page.bringToFront();
  await first.press("Variant");
  await first.find("Shared");
  assert.match(await first.stored("/~/desks/1/game.toml"), /c4,a1-a4/);
});

test("storage that is full says so, offers the work, and catches up", async () => {
  const context = await site.visitor();
  const protocol = await context.newCDPSession(await context.newPage());
  const origin = new URL(site.address).origin;
  await protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  const tab = await pastTheWelcome(context);
  const padding = Array.from({ length: 9000 }, (_, line) => `# ${Math.sin(line)} ${Math.cos(line)}\n`).join("");
  await drop(tab, "long.toml", `extends = 'neutron'\n${padding}`);
  await tab.find(/storage is full/);
  await tab.screenshot("storage-full");
  const work = await tab.download("Download all my work");
  assert.match(work.bytes.toString("latin1"), /^PK[^]*variants\/long\.tomlextends/);

  await protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.sites("c4,a1-a4");
  await untilStored(tab, "/~/variants/long.toml", "extends");
  await until(async () => !(await tab.labels()).includes("Download all my work"));
});

test("with storage refused, it plays on and offers the work", async () => {
  const context = await site.visitor();
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await pastTheWelcome(context);
  await tab.find(/lets Tablas store nothing/);
  await tab.sites("c4,a1-a4");
  assert.match((await tab.download("Download all my work")).bytes.toString(), /1\. c4,a1-a4/);
});

test("the storage of version 1 is read", async () => {
  const context = await site.visitor();
  const blank = await context.newPage();
  await blank.route("**", (route) => route.fulfill({ body: "" }));
  await blank.goto(site.address);
  await blank.evaluate(async ({ database, version, store, key, records }) => {
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore(store, { keyPath: key });
      records.forEach((record) => files.put({ ...record, bytes: new TextEncoder().encode(record.bytes) }));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, JSON.parse(sample("browser-storage.json")));

  const tab = await Tab.open(context, site.address);
  await tab.press("Close", "Variant", "Stored");
  await tab.find(/^f1: white soldier/);
});

test("a program that does not come is told of, in the reader's language", async () => {
  const page = await (await site.visitor({ locale: "es-AR" })).newPage();
  await page.route("**/tablas.bin", (route) => route.abort());
  await page.goto(site.address);
  await page.getByText("No se pudo cargar Tablas").waitFor();
});
