#pragma once

#include <optional>

#include "paths/root.hpp"

namespace hush {

// A scheme that starts with this is the web's.
inline constexpr std::string_view web_scheme = "http";

// Two or more separators in a row start a URI's authority, a network path or a comment.
std::optional<Root> recognize_double_slash(const Anchor& anchor) noexcept;

// \\nas\share, its escaped form \\\\nas\\share, and \\?\C:\long
std::optional<Root> recognize_double_backslash(const Anchor& anchor) noexcept;

// The size of the `C:` or `c%3A` that starts the text, when a separator follows it; else 0.
std::size_t drive_size(std::string_view text) noexcept;

}  // namespace hush
