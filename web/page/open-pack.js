// Opens a pack (web/runtime/packs.py) with Zstandard's compiled decoder. Returns its files, or undefined
// if it is damaged. Workers run this function from its text, so it names nothing outside.
async function arcadeOpenPack({ decoder, pack }) {
  const ENTRY_SIGNATURE = 0x04034b50;
  const HEADER_SIZE = 30;
  const DATA_SIZE_OFFSET = 18;
  const NAME_SIZE_OFFSET = 26;

  const { exports: zstd } = await WebAssembly.instantiate(decoder, { env: { emscripten_notify_memory_growth() {} } });
  const source = zstd.malloc(pack.length);
  new Uint8Array(zstd.memory.buffer).set(pack, source);
  const size = Number(zstd.ZSTD_findDecompressedSize(source, pack.length));
  if (size <= 0) return;
  const target = zstd.malloc(size);
  if (!target || zstd.ZSTD_decompress(target, size, source, pack.length) !== size) return;

  // The zip has no compression, extra fields or data descriptors, so its entries are read in order.
  const zip = new Uint8Array(zstd.memory.buffer, target, size);
  const view = new DataView(zip.buffer, target, size);
  const text = new TextDecoder();
  const files = [];
  let at = 0;
  while (view.getUint32(at, true) === ENTRY_SIGNATURE) {
    const start = at + HEADER_SIZE + view.getUint16(at + NAME_SIZE_OFFSET, true);
    const end = start + view.getUint32(at + DATA_SIZE_OFFSET, true);
    files.push({ name: text.decode(zip.subarray(at + HEADER_SIZE, start)), data: zip.slice(start, end) });
    at = end;
  }
  return files;
}
