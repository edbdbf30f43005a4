// Tests 16 bytes of a text at once, giving one bit for each. The native build does it with a loop, so
// comparing the two builds tests the vector code.
//
// A vector load may reach up to 16 bytes beyond the text, and those bits are dropped. That is safe in
// WebAssembly's one flat memory, which starts with an unused kilobyte and ends with the allocator's footer.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "text/ascii.hpp"

namespace hush {

inline constexpr std::size_t block_size = 16;

struct alignas(block_size) Block : std::array<std::uint8_t, block_size> {};

// The lowest `count` bits of a block.
constexpr std::uint32_t low_bits(std::size_t count) noexcept {
  return (1U << std::min(count, block_size)) - 1;
}

// A set of ASCII bytes has one row for each low nibble, and in it one bit for each high nibble.
constexpr bool is_in_rows(const Block& rows, char c) noexcept {
  const auto byte = static_cast<unsigned char>(c);
  return (rows[byte & 15] >> (byte >> 4) & 1) != 0;
}

#ifdef __wasm_simd128__

template <char Byte>
inline constexpr Block repeated = [] {  // NOLINT(bugprone-dynamic-static-initializers): it is constexpr
  Block bytes{};
  bytes.fill(Byte);
  return bytes;
}();

// V8 builds a vector constant from scalars at each use, which costs more than a load that it cannot fold.
[[gnu::always_inline]] inline v128_t load_constant(const Block& bytes) noexcept {
  return *reinterpret_cast<const volatile v128_t*>(bytes.data());
}

template <char... Wanted>
[[gnu::always_inline]] inline std::uint32_t bits_of(std::string_view text, std::size_t at) noexcept {
  const v128_t bytes = wasm_v128_load(text.data() + at);
  return wasm_i8x16_bitmask((wasm_i8x16_eq(bytes, load_constant(repeated<Wanted>)) | ...)) &
         low_bits(text.size() - at);
}

[[gnu::always_inline]] inline std::uint32_t bits_of(std::string_view text, std::size_t at,
                                                    char wanted) noexcept {
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(text.data() + at), wasm_i8x16_splat(wanted))) &
         low_bits(text.size() - at);
}

// Unlike the others, these bits go on beyond the text, and `at` may wrap to before it.
[[gnu::always_inline]] inline std::uint32_t bits_outside(const Block& rows, std::string_view text,
                                                         std::size_t at) noexcept {
  static constexpr Block high_bits{{1, 2, 4, 8, 16, 32, 64, 128}};
  const v128_t bytes = wasm_v128_load(text.data() + static_cast<std::ptrdiff_t>(at));
  const v128_t nibble = load_constant(repeated<15>);
  const v128_t row = wasm_i8x16_swizzle(load_constant(rows), bytes & nibble);
  const v128_t bit = wasm_i8x16_swizzle(load_constant(high_bits), wasm_u16x8_shr(bytes, 4) & nibble);
  return wasm_i8x16_bitmask(wasm_i8x16_eq(row & bit, wasm_i8x16_splat(0)));
}

#else

template <class Predicate>
std::uint32_t bits_where(std::string_view text, std::size_t at, const Predicate& accepts) noexcept {
  std::uint32_t bits = 0;
  for (std::size_t bit = 0; bit < block_size; ++bit)
    bits |= at + bit < text.size() && accepts(text[at + bit]) ? 1U << bit : 0;
  return bits;
}

template <char... Wanted>
std::uint32_t bits_of(std::string_view text, std::size_t at) noexcept {
  return bits_where(text, at, [](char c) { return ((c == Wanted) || ...); });
}

inline std::uint32_t bits_of(std::string_view text, std::size_t at, char wanted) noexcept {
  return bits_where(text, at, [wanted](char c) { return c == wanted; });
}

inline std::uint32_t bits_outside(const Block& rows, std::string_view text, std::size_t at) noexcept {
  return bits_where(text, at, [&rows](char c) { return !is_in_rows(rows, c); });
}

#endif

}  // namespace hush
