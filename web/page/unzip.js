// Reads the bundler's zips with the browser's own inflater, while Python is still compiling.
// They have no comment, no extra fields and no data descriptors, so the entries are read in order.
window.arcadeUnzip = async (buffer) => {
  "use strict";

  const ENTRY_SIGNATURE = 0x04034b50;
  const HEADER_SIZE = 30;
  const STORED = 0;

  const inflate = async (bytes) => {
    const stream = new DecompressionStream("deflate-raw");
    const writer = stream.writable.getWriter();
    // A damaged entry also fails the read below, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    return new Uint8Array(await new Response(stream.readable).arrayBuffer());
  };

  const view = new DataView(buffer);
  const decoder = new TextDecoder();
  const entries = [];
  let at = 0;
  while (view.getUint32(at, true) === ENTRY_SIGNATURE) {
    const method = view.getUint16(at + 8, true);
    const packedSize = view.getUint32(at + 18, true);
    const nameSize = view.getUint16(at + 26, true);
    const name = decoder.decode(new Uint8Array(buffer, at + HEADER_SIZE, nameSize));
    const start = at + HEADER_SIZE + nameSize;
    at = start + packedSize;
    const packed = new Uint8Array(buffer, start, packedSize);
    const contents = method === STORED ? Promise.resolve(packed.slice()) : inflate(packed);
    entries.push(contents.then((data) => ({ name, data })));
  }
  if (!entries.length) throw new Error("A download is not a zip archive.");
  return Promise.all(entries);
};
