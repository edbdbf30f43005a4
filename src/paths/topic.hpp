#pragma once

#include "paths/candidate.hpp"

namespace hush {

// Whether the text around a candidate speaks of routes, selectors or ignore rules, however far from it.
bool is_among_addresses(const Candidate& path) noexcept;

// What comes before a candidate and after any placeholder, so that a second pass sees what the first one saw.
std::string_view text_before(const Candidate& path) noexcept;

}  // namespace hush
