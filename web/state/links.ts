// A share link holds the whole scene in its fragment, gzipped and in URL-safe base64. It never reaches a server.

import crc32 from "crc/calculators/crc32";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { damaged, decodeScene, encodeScene, type StoredScene } from "./stored.js";

const PREFIX = "#scene=";
/** In characters. Browsers refuse addresses not much longer. */
const LONGEST_LINK = 1_000_000;
/** In bytes, unpacked. */
const LARGEST_SCENE = 64 * 2 ** 20;

function tooLarge(): Error {
  return new Error("The scene is too large for a link. Export it as a save instead.");
}

export function isSceneFragment(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export function fragmentOf(scene: StoredScene): string {
  const bytes = encodeScene(scene);
  if (bytes.length > LARGEST_SCENE) throw tooLarge();
  const packed = gzipSync(bytes, { mtime: 0 });
  if ((packed.length * 4) / 3 > LONGEST_LINK) throw tooLarge();
  return PREFIX + btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function sceneOf(fragment: string): StoredScene {
  if (fragment.length > PREFIX.length + LONGEST_LINK) throw tooLarge();
  let bytes: Uint8Array;
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = strToU8(atob(base64), true);
    // A gzip stream ends with a checksum, which fflate ignores, and the unpacked size, which is all it allocates.
    const trailer = new DataView(packed.buffer, packed.length - 8);
    if (trailer.getUint32(4, true) > LARGEST_SCENE) throw tooLarge();
    bytes = gunzipSync(packed);
    if ((crc32(bytes) ^ trailer.getUint32(0, true)) !== 0) throw damaged();
  } catch (error) {
    throw damaged(error);
  }
  return decodeScene(bytes);
}
