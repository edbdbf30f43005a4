#pragma once

#include "paths/candidate.hpp"

namespace hush {

// A slash before one of these is no root.
inline constexpr ByteSet starts_no_name(" ^*|+?=>)`,;\n\r");

// Whether the start alone shows that this is no file path, before its end is looked for.
bool is_ruled_out(const Candidate& path) noexcept;

// Whether text that starts with a slash is a file path, rather than a route, a regex, a command or a pointer.
bool is_file_path(const Candidate& path) noexcept;

// /Users/mei or /home/mei/x, which are paths wherever they stand.
bool starts_in_home(std::string_view text) noexcept;

// /opt/…, /data/… and the other folders that file systems have at their top.
bool starts_in_usual_root(std::string_view text) noexcept;

}  // namespace hush
