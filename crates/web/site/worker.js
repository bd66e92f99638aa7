// A worker. It is sent the program, and then one job after another: see `workers.js`.

import { initSync, JobWorker } from "./tablas.js";

/** @type {WebAssembly.Memory} */
let memory;
/** @type {JobWorker} */
let worker;

/** @param {string} reason */
globalThis.reportPanic = (reason) => postMessage({ crash: reason });

onmessage = ({ data: { program, job } }) => {
  if (program) {
    memory = initSync({ module: program }).memory;
    worker = new JobWorker();
    return;
  }
  try {
    worker.run(job.files, job.request, {
      tell: (files, news) => postMessage({ files, news }),
      wantsStop: () => !canRead(job.signal) && canRead(job.control),
    });
    postMessage({ memory: memory.buffer.byteLength });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};

/**
 * @param {string} address
 * @returns {boolean}
 */
function canRead(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
