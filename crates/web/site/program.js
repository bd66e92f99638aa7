// Fetching the program.

/**
 * The file is compressed already, so that it is small on a server that compresses nothing.
 *
 * @param {(bytes: number) => void} onProgress Is told how much of the file has come.
 * @returns {Promise<ArrayBuffer>} The WebAssembly.
 */
export async function fetchProgram(onProgress) {
  const response = await fetch(new URL("tablas.bin", import.meta.url));
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      onProgress(bytes);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
