/* Bilinear scaling and turning for pygame's transform module, four pixels or channels at a time. */
#include <stdint.h>
#include <stdlib.h>
#include <wasm_simd128.h>

/* `share` runs from 0 to 256, and stands in both halves of each pixel's lane. */
static inline v128_t mix_four(v128_t from, v128_t to, v128_t share)
{
    const v128_t low_bytes = wasm_i16x8_splat(0xff), half = wasm_i16x8_splat(128);
    v128_t rest = wasm_i16x8_sub(wasm_i16x8_splat(256), share);
    v128_t even = wasm_i16x8_add(wasm_i16x8_mul(wasm_v128_and(from, low_bytes), rest),
                                 wasm_i16x8_mul(wasm_v128_and(to, low_bytes), share));
    v128_t odd = wasm_i16x8_add(wasm_i16x8_mul(wasm_u16x8_shr(from, 8), rest),
                                wasm_i16x8_mul(wasm_u16x8_shr(to, 8), share));
    return wasm_v128_or(wasm_u16x8_shr(wasm_i16x8_add(even, half), 8),
                        wasm_v128_andnot(wasm_i16x8_add(odd, half), low_bytes));
}

/* The colour at x, y, which have 16 bits of fraction and lie short of the last row and column. */
static inline uint32_t sample_between(const SDL_Surface *source, int x, int y)
{
    const uint8_t *above = (const uint8_t *)source->pixels + (y >> 16) * source->pitch + 4 * (x >> 16);
    v128_t pair = mix_four(wasm_v128_load64_zero(above), wasm_v128_load64_zero(above + source->pitch),
                           wasm_i16x8_splat(y >> 8 & 0xff));
    return wasm_i32x4_extract_lane(mix_four(pair, wasm_u64x2_shr(pair, 32), wasm_i16x8_splat(x >> 8 & 0xff)), 0);
}

/* Where a scaled pixel lies in its source, in 256ths of a pixel. Enlarging is spaced as pygame spaces it. */
static inline int source_place(int index, int from, int to)
{
    if (to > from) return (int64_t)index * (from - 1) * 256 / to;
    return (int64_t)(2 * index + 1) * from * 128 / to - 128;
}

/* Returns 0, having done nothing, where two neighbours are too few to stand for what is shrunk. */
static inline int scale_in_one_pass(const SDL_Surface *source, SDL_Surface *scaled)
{
    int from = source->w, to = scaled->w;
    if (source->format->BytesPerPixel != 4 || from < 4 || to < 4) return 0;
    if (4 * to < 3 * from || 4 * scaled->h < 3 * source->h) return 0;
    uint32_t *lefts = calloc(2 * to + from + 1, 4);
    if (!lefts) return 0;
    uint32_t *shares = lefts + to, *row = shares + to;
    for (int x = 0; x < to; x++) {
        int place = source_place(x, from, to);
        lefts[x] = place >> 8;
        shares[x] = (place & 0xff) * 0x10001;
    }
    for (int y = 0; y < scaled->h; y++) {
        int place = source_place(y, source->h, scaled->h);
        const uint8_t *above = (const uint8_t *)source->pixels + (place >> 8) * source->pitch;
        const uint8_t *below = place & 0xff ? above + source->pitch : above;
        uint32_t *out = (uint32_t *)((uint8_t *)scaled->pixels + y * scaled->pitch);
        v128_t down = wasm_i16x8_splat(place & 0xff);
        /* In both loops the last four overlap the four before. */
        for (int next = 0; next < from; next += 4) {
            int x = next + 4 > from ? from - 4 : next;
            wasm_v128_store(row + x, mix_four(wasm_v128_load(above + 4 * x), wasm_v128_load(below + 4 * x), down));
        }
        for (int next = 0; next < to; next += 4) {
            int x = next + 4 > to ? to - 4 : next;
            v128_t first = wasm_v128_load64_lane(row + lefts[x + 1], wasm_v128_load64_zero(row + lefts[x]), 1);
            v128_t second = wasm_v128_load64_lane(row + lefts[x + 3], wasm_v128_load64_zero(row + lefts[x + 2]), 1);
            wasm_v128_store(out + x, mix_four(wasm_i32x4_shuffle(first, second, 0, 2, 4, 6),
                                              wasm_i32x4_shuffle(first, second, 1, 3, 5, 7), wasm_v128_load(shares + x)));
        }
    }
    free(lefts);
    return 1;
}
