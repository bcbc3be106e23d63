/* Takes the place of SDL's 32-bit alpha blitter, and blends four pixels at a time. */
#include <stdint.h>
#include <wasm_simd128.h>

static inline v128_t divide_by_255(v128_t sums)
{
    sums = wasm_i16x8_add(sums, wasm_i16x8_splat(128));
    return wasm_u16x8_shr(wasm_i16x8_add(sums, wasm_u16x8_shr(sums, 8)), 8);
}

/* Alpha is each pixel's top byte. Alternate channels are weighed apart, so each has 16 bits to grow in. */
static inline v128_t blend_four(v128_t over, v128_t under)
{
    const v128_t low_bytes = wasm_i16x8_splat(0xff);
    v128_t alpha = wasm_u32x4_shr(over, 24);
    alpha = wasm_v128_or(alpha, wasm_i32x4_shl(alpha, 16));
    v128_t rest = wasm_v128_xor(alpha, low_bytes);
    over = wasm_v128_or(over, wasm_u32x4_splat(0xff000000u));
    v128_t even = wasm_i16x8_add(wasm_i16x8_mul(wasm_v128_and(over, low_bytes), alpha),
                                 wasm_i16x8_mul(wasm_v128_and(under, low_bytes), rest));
    v128_t odd = wasm_i16x8_add(wasm_i16x8_mul(wasm_u16x8_shr(over, 8), alpha),
                                wasm_i16x8_mul(wasm_u16x8_shr(under, 8), rest));
    return wasm_v128_or(divide_by_255(even), wasm_i16x8_shl(divide_by_255(odd), 8));
}

static inline void blend_row(uint32_t *under, const uint32_t *over, int count)
{
    for (; count >= 4; count -= 4, under += 4, over += 4) {
        wasm_v128_store(under, blend_four(wasm_v128_load(over), wasm_v128_load(under)));
    }
    for (; count > 0; count--, under++, over++) {
        wasm_v128_store32_lane(under, blend_four(wasm_v128_load32_zero(over), wasm_v128_load32_zero(under)), 0);
    }
}

static void BlitRGBtoRGBPixelAlpha(SDL_BlitInfo *info)
{
    for (int y = 0; y < info->dst_h; y++) {
        blend_row((uint32_t *)(info->dst + y * info->dst_pitch), (uint32_t *)(info->src + y * info->src_pitch), info->dst_w);
    }
}

