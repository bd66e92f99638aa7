// The workers, each of which does one job at a time.
//
// A worker that is searching reads no message, and sharing memory with it would need special headers. So each job has
// an address of its own, which the worker reads now and then. The page stops the job by revoking that, and the job
// ends as it does on a desktop, with what it has found so far.

import { changesBetween } from "./storage.js";

/**
 * @typedef {import("./storage.js").StoredFile} StoredFile
 * @typedef {{ worker: Worker, files: Map<string, StoredFile> }} Hand A worker, and the files as it has them.
 * @typedef {{ hand: Hand, signal: string, deadline?: number }} Job
 * @typedef {object} JobListener
 * @property {(number: number, files: StoredFile[], news: string) => void} takeNews
 * @property {(number: number, reason?: string) => void} loseJob
 */

/** A worker that has not stopped after so many milliseconds is ended. Nobody waits for it meanwhile. */
const TIME_TO_STOP = 10_000;
const MOST_IDLE = 2;

/** A worker never gives memory back, so one that has grown to more bytes than this is not used again. */
const LARGEST_IDLE = 300e6;

export class WorkerPool {
  /** @type {Hand[]} */
  #idle = [];
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  #lastNumber = 0;
  /** It is never revoked, so a worker that cannot read it learns nothing from its job's. */
  #control = newSignal();
  #program;
  #storage;
  #listener;

  /**
   * @param {WebAssembly.Module} program
   * @param {import("./storage.js").FileStorage} storage
   * @param {JobListener} listener
   */
  constructor(program, storage, listener) {
    this.#program = program;
    this.#storage = storage;
    this.#listener = listener;
    this.#idle.push(this.#hire());
  }

  /**
   * @param {string} request As JSON.
   * @returns {number} The job's number.
   */
  start(request) {
    const number = ++this.#lastNumber;
    const hand = this.#idle.pop() ?? this.#hire();
    const signal = newSignal();
    this.#jobs.set(number, { hand, signal });

    const present = this.#storage.snapshot();
    const files = changesBetween(hand.files, present);
    hand.files = present;
    hand.worker.onmessage = ({ data }) => this.#hear(number, data);
    hand.worker.onerror = (event) => this.#dismiss(number, event.message ?? "worker.js");
    hand.worker.postMessage({ job: { request, files, signal, control: this.#control } });
    return number;
  }

  /** @param {number} number */
  stop(number) {
    const job = this.#jobs.get(number);
    if (job && job.deadline === undefined) {
      URL.revokeObjectURL(job.signal);
      job.deadline = setTimeout(() => this.#dismiss(number), TIME_TO_STOP);
    }
  }

  /** @returns {Hand} */
  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const hand = { worker, files: new Map() };
    // One that fails before its first job would never answer that.
    worker.onerror = () => (this.#idle = this.#idle.filter((idle) => idle !== hand));
    worker.postMessage({ program: this.#program });
    return hand;
  }

  /**
   * @param {number} number
   * @param {{ news?: string, files?: StoredFile[], crash?: string, memory?: number }} message
   */
  #hear(number, { news, files, crash, memory }) {
    const job = this.#jobs.get(number);
    if (!job) {
      return;
    }
    if (crash !== undefined) {
      this.#dismiss(number, crash);
    } else if (news !== undefined) {
      // The worker has these now, and must hear of it if they are removed.
      files.filter((file) => file.bytes).forEach((file) => job.hand.files.set(file.path, file));
      this.#listener.takeNews(number, files, news);
    } else if (memory <= LARGEST_IDLE && this.#idle.length < MOST_IDLE) {
      this.#idle.push(this.#close(number));
    } else {
      this.#close(number).worker.terminate();
    }
  }

  /**
   * @param {number} number
   * @param {string} [reason] Why the worker has crashed, if it has.
   */
  #dismiss(number, reason) {
    if (this.#jobs.has(number)) {
      this.#close(number).worker.terminate();
      this.#listener.loseJob(number, reason);
    }
  }

  /**
   * @param {number} number
   * @returns {Hand} Whoever had the job.
   */
  #close(number) {
    const job = this.#jobs.get(number);
    this.#jobs.delete(number);
    clearTimeout(job.deadline);
    URL.revokeObjectURL(job.signal);
    return job.hand;
  }
}

/** @returns {string} An address that can be read until it is revoked. */
function newSignal() {
  return URL.createObjectURL(new Blob(["go on"]));
}
