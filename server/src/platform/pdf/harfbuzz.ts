/**
 * HarfBuzz, the shaper that browsers use. PDFKit's own misplaces some Bengali, Kannada and Malayalam signs.
 * It is called through its C API: harfbuzzjs's wrapper uses top-level await, which `require` and Jest cannot load.
 */

import { readAsset, SHAPER } from './assets';

/** In the font's units. */
export interface ShapedGlyph {
  id: number;
  /** Where in the text its characters begin. */
  cluster: number;
  xAdvance: number;
  xOffset: number;
  yOffset: number;
}

type Call = (...numbers: number[]) => number;
type CallName =
  | '__wasm_call_ctors'
  | 'malloc'
  | 'free'
  | 'hb_shape'
  | `hb_${'blob' | 'face' | 'font' | 'buffer'}_create`
  | `hb_buffer_${'add_utf16' | 'guess_segment_properties' | 'destroy'}`
  | `hb_buffer_get_${'length' | 'glyph_infos' | 'glyph_positions'}`;
type Exports = Record<CallName, Call> & { memory: { buffer: ArrayBuffer; grow: Call } };

/** Node has it, though TypeScript describes it only for browsers. */
declare const WebAssembly: {
  Module: new (code: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE_BYTES = 65_536;
const WRITABLE = 2;
/** A glyph's info and its position are each five 32-bit fields. */
const FIELDS = 5;

function abort(): never {
  throw new Error('HarfBuzz stopped');
}

const hb: Exports = new WebAssembly.Instance(new WebAssembly.Module(readAsset(SHAPER)), {
  wasi_snapshot_preview1: { proc_exit: abort },
  env: {
    _abort_js: abort,
    _setitimer_js: abort,
    _emscripten_runtime_keepalive_clear: abort,
    emscripten_resize_heap(bytes: number): boolean {
      hb.memory.grow(Math.ceil((bytes - hb.memory.buffer.byteLength) / PAGE_BYTES));
      return true;
    },
  },
}).exports;
hb.__wasm_call_ctors();

function copyIn(bytes: Buffer): number {
  const address = hb.malloc(bytes.length);
  new Uint8Array(hb.memory.buffer).set(bytes, address);
  return address;
}

/** Shapes text of one script into glyphs, from left to right. The font stays in memory for good. */
export function shaperFor(file: Buffer): (text: string) => ShapedGlyph[] {
  const blob = hb.hb_blob_create(copyIn(file), file.length, WRITABLE, 0, 0);
  const font = hb.hb_font_create(hb.hb_face_create(blob, 0));
  return (text) => {
    const [buffer, characters] = [hb.hb_buffer_create(), copyIn(Buffer.from(text, 'utf16le'))];
    hb.hb_buffer_add_utf16(buffer, characters, text.length, 0, text.length);
    hb.hb_buffer_guess_segment_properties(buffer);
    hb.hb_shape(font, buffer, 0, 0);
    const infos = hb.hb_buffer_get_glyph_infos(buffer, 0);
    const positions = hb.hb_buffer_get_glyph_positions(buffer, 0);
    const memory = new DataView(hb.memory.buffer);
    const glyphs = Array.from({ length: hb.hb_buffer_get_length(buffer) }, (_, index) => {
      const field = (list: number, place: number): number =>
        memory.getInt32(list + (index * FIELDS + place) * 4, true);
      return {
        id: field(infos, 0),
        cluster: field(infos, 2),
        xAdvance: field(positions, 0),
        xOffset: field(positions, 2),
        yOffset: field(positions, 3),
      };
    });
    hb.hb_buffer_destroy(buffer);
    hb.free(characters);
    return glyphs;
  };
}
