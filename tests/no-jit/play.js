// Plays one part of the benchmark, and prints its figures as JSON. The arguments are the part, the
// game's file, and a party's room or a journey's steps.

import { cpuMs, Page, TOUCH_BEGINS, TOUCH_ENDS, TOUCH_MOVES } from "./page.js";

const FRAME_MS = 1000 / 60;
const LOBBY_FRAMES = 180;
const RESULTS_FRAMES = 360;
const MOST_FRAMES = 20_000;
const THUMB = 2;

/** @type {string[]} */
const [part, file, argument] = Reflect.get(globalThis, "arguments");

/** Compiles the game, and runs it until there is something to see. @param {string} [room] */
function start(room) {
  const bytes = readFile(file, "binary");
  const began = cpuMs();
  const page = new Page(new WebAssembly.Module(bytes), room);
  page.enter((game) => game.main());
  while (!page.isUncovered) page.frame();
  return { page, startMs: cpuMs() - began };
}

/** @type {(page: Page, label: RegExp) => void} */
function press(page, label) {
  const at = page.find(label);
  if (!at) throw new Error(`no ${label} among ${page.shown().map((shown) => shown.label)}`);
  for (const phase of [TOUCH_BEGINS, TOUCH_ENDS]) page.enter((game) => game.touch(phase, 1, ...at));
}

/** From the lobby to the results, with a thumb that runs to and fro. @type {(page: Page, wait: () => void) => object} */
function playARound(page, wait) {
  /** @type {(count: number) => number[]} */
  const frames = (count) => Array.from({ length: count }, () => (wait(), page.frame()));
  const isOver = () => page.lines.some((line) => line.startsWith("result in"));
  const lobby = frames(LOBBY_FRAMES);
  press(page, /^I'm ready/);
  const round = frames(2);
  page.enter((game) => game.touch(TOUCH_BEGINS, THUMB, 400, 600));
  while (!isOver()) {
    if (round.length > MOST_FRAMES) throw new Error(`the round has not ended: ${page.lines}`);
    page.enter((game) => game.touch(TOUCH_MOVES, THUMB, round.length % 180 < 90 ? 520 : 280, 600));
    round.push(...frames(30));
  }
  page.enter((game) => game.touch(TOUCH_ENDS, THUMB, 400, 600));
  return { lobby, round, results: frames(RESULTS_FRAMES) };
}

function solo() {
  const { page, startMs } = start();
  const wait = () => void (page.nowMs += FRAME_MS);
  for (let frame = 0; frame < 60; frame++) void (wait(), page.frame());
  press(page, /^Play solo/);
  return { startMs, ...playARound(page, wait) };
}

/** The shell has no sockets. Each frame it prints what the game has sent, and reads the time and what has come. */
function party() {
  const { page, startMs } = start(argument);
  let isOpen = false;
  const wait = () => {
    print(JSON.stringify({ dialled: page.dialled, sent: page.sent.splice(0).map((bytes) => [...bytes]) }));
    const { nowMs, hasOpened, messages } = JSON.parse(readline());
    page.nowMs = nowMs;
    if (hasOpened && !isOpen) page.enter((game) => game.on_socket_open(1, 1));
    isOpen = hasOpened;
    for (const bytes of messages) page.enter((game) => game.on_socket_message(1, page.offer(Uint8Array.from(bytes))));
  };
  while (!page.find(/^I'm ready/)) void (wait(), page.frame());
  return { startMs, ...playARound(page, wait) };
}

/** From the title: the worst frame after each step. */
function journey() {
  /** @type {{ name: string, link?: string, file?: string, language?: string, skips?: number, presses: string[] }} */
  const { name, link, skips = 0, presses, ...paths } = JSON.parse(argument);
  const { page } = start();
  const worst = () => Math.max(...Array.from({ length: 90 }, () => ((page.nowMs += FRAME_MS), page.frame())));
  worst();
  const [file, language] = [paths.file, paths.language].map((path) => (path ? readFile(path, "binary") : undefined));
  page.given = { link, file, language };
  const rows = link || file ? [[name, worst()]] : [];
  for (let skip = 0; skip < skips; skip++) void (press(page, /^\+/), (page.nowMs += FRAME_MS), page.frame());
  for (const label of presses) {
    press(page, new RegExp(`^${label}`));
    rows.push([`${name}: ${label}`, worst()]);
  }
  return rows;
}

/** What the worker does, with a copy of the game of its own. */
function sounds() {
  const { page } = start();
  const worker = new Page(new WebAssembly.Module(readFile(file, "binary")));
  worker.enter((game) => game.record_sounds());
  const effectsMs = worker.spentMs;
  worker.enter((game) => game.record_tune(typeof page.tune === "number" ? page.tune : worker.offer(page.tune)));
  return { effectsMs, tuneMs: worker.spentMs - effectsMs };
}

/** @type {Record<string, () => object>} */
const PARTS = { solo, party, journey, sounds };
print(JSON.stringify({ figures: PARTS[part]() }));
