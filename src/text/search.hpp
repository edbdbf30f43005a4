// Searches that read a block or a word at a time.
#pragma once

#include <cstring>

#include "text/block.hpp"

namespace hush {

class AsciiSet {
 public:
  consteval AsciiSet(std::initializer_list<std::string_view> lists) {
    for (const std::string_view list : lists) {
      for (const char c : list) rows_[c & 15] |= 1 << (c >> 4);
    }
  }

  constexpr bool operator()(char c) const noexcept { return is_in_rows(rows_, c); }

  // One bit for each member in the block from `at`.
  [[gnu::always_inline]] std::uint32_t bits_in(std::string_view text, std::size_t at) const noexcept {
    return ~bits_outside(rows_, text, at) & low_bits(text.size() - at);
  }

  // The first position from `at` whose byte is not in the set.
  [[gnu::always_inline]] std::size_t skip(std::string_view text, std::size_t at) const noexcept {
    for (std::size_t block = at; block < text.size(); block += block_size) {
      const std::uint32_t outside = bits_outside(rows_, text, block);
      if (outside != 0) return std::min(text.size(), block + std::countr_zero(outside));
    }
    return std::max(at, text.size());
  }

  // The members that end the text.
  [[gnu::always_inline]] std::string_view tail(std::string_view text) const noexcept {
    std::size_t size = 0;
    for (std::uint32_t outside = 0; outside == 0 && size < text.size();) {
      outside = bits_outside(rows_, text, text.size() - size - block_size);
      size += std::countl_zero(outside << 16 | 0x8000);
    }
    return slice(text, text.size() - std::min(size, text.size()));
  }

 private:
  Block rows_{};
};

inline constexpr std::string_view letters_and_digits =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
inline constexpr AsciiSet alphanumerics{letters_and_digits};

// The first of the `Wanted` from `at`, or the size of the text.
template <char... Wanted>
[[gnu::always_inline]] inline std::size_t find_any(std::string_view text, std::size_t at) noexcept {
  for (; at < text.size(); at += block_size) {
    if (const auto bits = bits_of<Wanted...>(text, at); bits != 0) return at + std::countr_zero(bits);
  }
  return text.size();
}

// The same, for bytes that are usually a line or more apart.
template <char... Wanted>
[[gnu::always_inline]] inline std::size_t find_rare(std::string_view text, std::size_t at) noexcept {
  for (; at + 64 <= text.size(); at += 64) {
    const std::string_view blocks(text.data() + at, 64);
    const std::uint64_t low = bits_of<Wanted...>(blocks, 0) | bits_of<Wanted...>(blocks, 16) << 16;
    const std::uint64_t high = bits_of<Wanted...>(blocks, 32) | bits_of<Wanted...>(blocks, 48) << 16;
    if (const std::uint64_t bits = low | high << 32; bits != 0) return at + std::countr_zero(bits);
  }
  return find_any<Wanted...>(text, at);
}

[[gnu::always_inline]] inline std::size_t find_separator(std::string_view text, std::size_t at) noexcept {
  return find_any<'/', '\\'>(text, at);
}

// The eight bytes from `at`, the first one lowest.
inline std::uint64_t word_at(std::string_view text, std::size_t at) noexcept {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, text.data() + at, sizeof word);
  return word;
}

// How many bytes the two texts share at their start.
[[gnu::always_inline]] inline std::size_t shared_size(std::string_view a, std::string_view b) noexcept {
  const std::size_t size = std::min(a.size(), b.size());
  std::size_t at = 0;
  for (; size >= 8 && at < size; at += 8) {
    const std::size_t word = std::min(at, size - 8);  // the final word overlaps the one before
    const std::uint64_t differences = word_at(a, word) ^ word_at(b, word);
    if (differences != 0) return word + std::countr_zero(differences) / 8;
  }
  while (at < size && a[at] == b[at]) ++at;
  return std::min(at, size);
}

// Like string_view::find for a short, non-empty needle.
[[gnu::noinline]] inline std::size_t find_text(std::string_view text, std::string_view needle,
                                               std::size_t at = 0) noexcept {
  const std::size_t last = needle.size() - 1;
  for (; at + last < text.size(); at += block_size) {
    auto bits = bits_of(text, at, needle.front()) & bits_of(text, at + last, needle.back());
    for (; bits != 0; bits &= bits - 1) {
      if (slice(text, at + std::countr_zero(bits)).starts_with(needle)) return at + std::countr_zero(bits);
    }
  }
  return npos;
}

inline bool holds(std::string_view text, std::string_view needle) noexcept {
  return find_text(text, needle) != npos;
}

}  // namespace hush
