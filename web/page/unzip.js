// Reads the bundler's zips with the browser's own inflater, while Python is still compiling.
// They have no comment, no extra fields and no data descriptors, so the entries are read in order.
window.arcadeUnzip = async (buffer) => {
  "use strict";

  const ENTRY_SIGNATURE = 0x04034b50;
  const HEADER_SIZE = 30;
  const STORED = 0;
  const SOLID = "solid"; // see web/archive.py

  const inflate = async (bytes, size) => {
    const stream = new DecompressionStream("deflate-raw");
    const writer = stream.writable.getWriter();
    // A damaged entry also fails the read below, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    const reader = stream.readable.getReader();
    const contents = new Uint8Array(size);
    for (let filled = 0, chunk; (chunk = (await reader.read()).value); filled += chunk.length) contents.set(chunk, filled);
    return contents;
  };

  const view = new DataView(buffer);
  const decoder = new TextDecoder();
  const entries = [];
  let at = 0;
  while (view.getUint32(at, true) === ENTRY_SIGNATURE) {
    const header = at;
    const method = view.getUint16(at + 8, true);
    const packedSize = view.getUint32(at + 18, true);
    const nameSize = view.getUint16(at + 26, true);
    const name = decoder.decode(new Uint8Array(buffer, at + HEADER_SIZE, nameSize));
    const start = at + HEADER_SIZE + nameSize;
    at = start + packedSize;
    const packed = new Uint8Array(buffer, start, packedSize);
    const contents = method === STORED ? Promise.resolve(packed.slice()) : inflate(packed, view.getUint32(header + 22, true));
    entries.push(contents.then((data) => ({ name, data })));
  }
  if (!entries.length) throw new Error("A download is not a zip archive.");
  const files = await Promise.all(entries);
  return files[0].name === SOLID ? window.arcadeUnzip(files[0].data.buffer) : files;
};
