#pragma once

#include <cstdint>

#include "paths/candidate.hpp"
#include "paths/escapes.hpp"
#include "paths/extensions.hpp"

namespace hush {

// No file system allows a longer name: 255 characters of up to three bytes.
inline constexpr std::size_t max_name_size = 765;

enum class Stop : std::uint8_t { separator, space, other };

// A stretch of a name that holds no bare space.
struct Word {
  std::size_t start;
  std::size_t end;       // if the name goes on to a separator or an extension
  std::size_t sure_end;  // if it does not: before the 's of bob's, or the 了 of data了
  Stop stop;
  FileKind kind;

  bool is_complete() const noexcept { return stop == Stop::separator || kind != FileKind::none; }
};

// Reads from `start`. The text up to `from` is already known to belong to the name.
Word read_word(const Candidate& path, std::size_t start, std::size_t from) noexcept;

// Where another path starts whose root ends at this separator, or npos. Looks back as far as `floor`.
std::size_t other_path_start(const Candidate& path, std::size_t separator, std::size_t floor) noexcept;

// GNOME names a mounted share smb-share:server=nas,share=scans
inline bool starts_mount_settings(std::string_view text) noexcept {
  return text.starts_with(":server=") || text.starts_with(":host=");
}

// The size of the space at `at`, or 0.
std::size_t space_size(std::string_view text, std::size_t at) noexcept;

}  // namespace hush
