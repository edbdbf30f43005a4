#include "placeholders/table.hpp"

#include <algorithm>

#include "text/search.hpp"

namespace hush {

namespace {

// Whole words, the last of which overlaps. The byte-wise tail of xxHash is slow on a text as short as a path.
std::uint32_t hash_of(std::string_view text) noexcept {
  if (text.size() < 8) return boost::hash_value(text);
  std::uint64_t state = text.size();
  for (std::size_t at = 0; at < text.size(); at += 8) {
    state = (state ^ word_at(text, std::min(at, text.size() - 8))) * 0x9E3779B97F4A7C15;
    state ^= state >> 32;
  }
  return static_cast<std::uint32_t>(state);
}

}  // namespace

PlaceholderTable::Index PlaceholderTable::issue(std::string_view original) {
  const Index index = index_or_next(original);
  if (index == entries_.size()) add(next_, original);
  return index;
}

std::optional<PlaceholderTable::Index> PlaceholderTable::adopt(PlaceholderNumber number,
                                                               std::string_view original) {
  if (const auto known = find(number)) return entries_[*known].original == original ? known : std::nullopt;
  index_or_next(original);
  add(number, original);
  return entries_.size() - 1;
}

bool PlaceholderTable::has(std::string_view original) const noexcept {
  for (std::uint32_t key = hash_of(original);; ++key) {
    const auto known = by_hash_.find(key);
    if (known == by_hash_.end()) return false;
    if (entries_[known->second].original == original) return true;
  }
}

// The counter jumps past the number, because the counter is all that two browsers share. It ignores a number
// that no conversation could count up to, so that typing a huge one cannot use up the digits.
void PlaceholderTable::reserve(PlaceholderNumber number) noexcept {
  constexpr PlaceholderNumber reach = 1'000'000'000;
  if (number < next_ + reach) skip_to(number + 1);
}

std::optional<PlaceholderTable::Index> PlaceholderTable::find(PlaceholderNumber number) {
  for (auto index = static_cast<Index>(by_number_.size()); index < entries_.size(); ++index)
    by_number_.emplace(entries_[index].number, index);
  const auto known = by_number_.find(number);
  return known != by_number_.end() ? std::optional(known->second) : std::nullopt;
}

[[gnu::always_inline]] inline PlaceholderTable::Index PlaceholderTable::index_or_next(
    std::string_view original) {
  for (std::uint32_t key = hash_of(original);; ++key) {
    const auto [known, is_new] = by_hash_.try_emplace(key, entries_.size());
    if (is_new || entries_[known->second].original == original) return known->second;
  }
}

void PlaceholderTable::add(PlaceholderNumber number, std::string_view original) {
  auto* const copy = static_cast<char*>(texts_->allocate(original.size() + 1, 1));
  std::ranges::copy(original, copy);
  entries_.emplace_back(number).original = {copy, original.size()};
  skip_to(number + 1);
}

}  // namespace hush
