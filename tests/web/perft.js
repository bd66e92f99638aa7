// Perft in a worker against the desktop's, best of three in turn. `packaging/web` and `cargo build --release` must have run.

import assert from "node:assert/strict";
import { desktop, Site, Tab } from "./site.js";

const GAMES = [["neutron", 5], ["akron", 4], ["breakthrough", 5]];

/** Runs in the page, and asks a worker as the app does. */
async function perftInWorker([game, depth]) {
  const folder = document.querySelector("script").src;
  const { WorkerPool } = await import(new URL("workers.js", folder));
  const request = { perft: { game: `tablas = "game"\nversion = 1\nvariant = "${game}"`, depth, effort: { threads: 1, seed: 0 } } };
  const news = await new Promise((resolve, reject) => {
    const listener = { takeNews: (_number, _files, news) => resolve(news), loseJob: (_number, reason) => reject(reason) };
    new WorkerPool(tablas.program, { snapshot: () => new Map() }, listener).start(JSON.stringify(request));
  });
  const { counts, time } = JSON.parse(news).Done.Ok.Perft;
  return { counts, seconds: time.secs + time.nanos / 1e9 };
}

const site = await Site.start();
const tab = await Tab.open(await site.visitor(), site.address);
for (const [game, depth] of GAMES) {
  const best = { browser: Infinity, desktop: Infinity };
  for (let heat = 0; heat < 3; heat++) {
    const there = desktop(["perft", game, String(depth), "--threads", "1"], "release");
    const here = await tab.page.evaluate(perftInWorker, [game, depth]);
    assert.deepEqual(here.counts, there.counts);
    best.desktop = Math.min(best.desktop, there.seconds);
    best.browser = Math.min(best.browser, here.seconds);
  }
  const times = `${best.browser.toFixed(2)} s against ${best.desktop.toFixed(2)} s`;
  console.log(`perft ${game} ${depth}: ${times}, or ${(best.browser / best.desktop).toFixed(1)} times as long`);
}
await site.stop();
