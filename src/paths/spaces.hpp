#pragma once

#include "paths/word.hpp"

namespace hush {

// Where a name ends whose first word is followed by a bare space.
std::size_t end_across_spaces(const Candidate& path, const Word& first) noexcept;

}  // namespace hush
