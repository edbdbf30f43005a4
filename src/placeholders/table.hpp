#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string_view>
#include <vector>

#include "placeholders/format.hpp"

namespace hush {

// Which number stands for which text. Entries are only ever added, and the counter only rises.
class PlaceholderTable {
 public:
  using Index = std::uint32_t;

  struct Entry {
    PlaceholderNumber number;
    std::string_view original = {};
  };

  // Makes room for this many more entries.
  void expect(std::size_t count) { by_hash_.reserve(by_hash_.size() + count); }

  // The entry of this spelling; a new one if it has none.
  Index issue(std::string_view original);

  // Takes in an entry that was issued elsewhere. Nothing if its number means something else here.
  std::optional<Index> adopt(PlaceholderNumber number, std::string_view original);

  // Keeps a number that the user's text holds from ever being issued.
  void reserve(PlaceholderNumber number) noexcept;

  void skip_to(PlaceholderNumber next) noexcept { next_ = std::max(next_, next); }
  PlaceholderNumber next() const noexcept { return next_; }

  bool has(std::string_view original) const noexcept;
  std::optional<Index> find(PlaceholderNumber number);
  const Entry& operator[](Index index) const noexcept { return entries_[index]; }

 private:
  // A spelling that has no entry is filed under the next index, which the caller must then add.
  inline Index index_or_next(std::string_view original);
  void add(PlaceholderNumber number, std::string_view original);

  std::unique_ptr<std::pmr::monotonic_buffer_resource> texts_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::vector<Entry> entries_;
  boost::unordered_flat_map<std::uint32_t, Index>
      by_hash_;  // a spelling whose hash is taken has the next free one
  boost::unordered_flat_map<PlaceholderNumber, Index>
      by_number_;  // catches up in find, off the path of a send
  PlaceholderNumber next_ = 1;
};

}  // namespace hush
