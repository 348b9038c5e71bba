import { crc32 } from "node:zlib";

/** A copy of a save, changed by `edit`, with its checksum made right again. */
export function resealed(save, edit) {
  const copy = Uint8Array.from(save);
  const data = new DataView(copy.buffer);
  edit(copy, data);
  data.setUint32(copy.length - 4, crc32(copy.subarray(0, -4)), true);
  return copy;
}

/** Where a save's content starts, after the magic, the kind and the version. */
export function contentOffset(save) {
  return 10 + 1 + save[10] + 2;
}
