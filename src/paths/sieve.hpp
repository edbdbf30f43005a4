// Most separators in prose start no path: they stand inside a relative one or a URL, or alone between two
// words. The sieve tells so from the few characters around an anchor, and passes all that it is unsure of. It
// is a table, so that a caller can run it on text that it has not copied yet.
#pragma once

#include <cstdint>
#include <vector>

#include "paths/candidate.hpp"
#include "paths/double_slash.hpp"

namespace hush::sieve {

// The next state is table[state * columns + min(character, columns - 1)]. From `start`, read the anchor and
// the two characters after it, and then go back from the anchor until the state is below `start`.
inline constexpr std::size_t columns = 129;
inline constexpr std::uint8_t dropped = 0;
inline constexpr std::uint8_t passed = 1;
inline constexpr std::uint8_t start = 2;

// Text that was cut among dropped anchors must start with this. It keeps the rest of a relative path or of a
// web address from looking like a root.
inline constexpr std::string_view cut_mark = web_scheme;

std::vector<std::uint8_t> table_for(const Surroundings& surroundings);

}  // namespace hush::sieve
