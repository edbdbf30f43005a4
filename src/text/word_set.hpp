#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "text/ascii.hpp"

namespace hush {

// A hash set built at compile time from words separated by single spaces.
template <std::size_t Size>
class WordSet {
 public:
  consteval WordSet(const char (&words)[Size]) : words_(words, Size - 1) {
    for (std::size_t start = 0; start < words_.size();) {
      const std::string_view word = leading(slice(words_, start), [](char c) { return c != ' '; });
      std::size_t slot = first_slot(word);
      while (starts_[slot] != 0) slot = (slot + 1) % slot_count;
      starts_[slot] = static_cast<std::uint16_t>(start + 1);
      longest_ = std::max(longest_, word.size());
      openings_[opening_of(word) / 8] |= 1 << opening_of(word) % 8;
      start += word.size() + 1;
    }
  }

  constexpr bool has(std::string_view word) const noexcept {
    return find(word, [](char c) { return c; });
  }

  // For sets that are written in lower case.
  constexpr bool has_any_case(std::string_view word) const noexcept { return find(word, to_lower); }

  // The size of the longest member that starts the text, or 0. For Chinese, which has no gaps between words.
  constexpr std::size_t prefix_of(std::string_view text) const noexcept {
    return (openings_[opening_of(text) / 8] >> opening_of(text) % 8 & 1) == 0 ? 0 : longest_prefix_of(text);
  }

 private:
  static constexpr std::size_t han_size = 3;
  static constexpr std::size_t slot_count = std::bit_ceil(Size / 2 + 1);

  // The low nine bits of a Chinese character.
  static constexpr std::size_t opening_of(std::string_view text) noexcept {
    return (char_at(text, 1) & 7) << 6 | (char_at(text, 2) & 63);
  }

  constexpr std::size_t longest_prefix_of(std::string_view text) const noexcept {
    std::size_t size = std::min(longest_, text.size()) / han_size * han_size;
    while (size > 0 && !has(slice(text, 0, size))) size -= han_size;
    return size;
  }

  static constexpr bool ends_member(char c) noexcept { return (c | ' ') == ' '; }  // a space or the final NUL

  // Three bytes and the size tell the words of these small sets apart, with no loop.
  static constexpr std::size_t first_slot(std::string_view word) noexcept {
    const auto byte = [&](std::size_t at) -> std::uint32_t {
      return static_cast<unsigned char>(word[at]) | 32;
    };
    const auto size = static_cast<std::uint32_t>(word.size());
    return ((byte(0) | byte(size / 2) << 8 | byte(size - 1) << 16 | size << 24) * 0x9E3779B1U >> 18) %
           slot_count;
  }

  template <class Fold>
  constexpr bool find(std::string_view word, Fold fold) const noexcept {
    if (word.empty() || word.size() > longest_) return false;
    for (std::size_t slot = first_slot(word); starts_[slot] != 0; slot = (slot + 1) % slot_count) {
      const char* const member = words_.data() + starts_[slot] - 1;
      std::size_t same = 0;
      while (same < word.size() && !ends_member(member[same]) && member[same] == fold(word[same])) ++same;
      if (same == word.size() && ends_member(member[same])) return true;
    }
    return false;
  }

  std::string_view words_;
  std::size_t longest_ = 0;
  std::array<std::uint8_t, 64> openings_{};  // one bit for each, which rules out most texts
  std::array<std::uint16_t, slot_count> starts_{};
};

}  // namespace hush
