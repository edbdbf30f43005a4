// Paths whose end was plain to see once. After "~/acme merger plan" in quotes, the same path is hidden whole
// without them, as when it is copied from a restored reply.
#pragma once

#include <bitset>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace hush {

class KnownPaths {
 public:
  void learn(std::string_view path);

  // The end of the longest known path that starts with this one, or else its own end.
  std::size_t end_of(std::string_view text, Span path) const noexcept;

  bool empty() const noexcept { return paths_.empty(); }

 private:
  struct Hash : boost::hash<std::string_view> {
    using is_transparent = void;
  };

  boost::unordered_flat_set<std::string, Hash, std::equal_to<>> paths_;
  // The sizes of the known paths in each folder, so that a look-up tries each size and not each path.
  boost::unordered_flat_map<std::string, std::vector<std::size_t>, Hash, std::equal_to<>> sizes_;
  std::bitset<256> name_bytes_;  // of their last names; spares most paths the look-up
};

}  // namespace hush
