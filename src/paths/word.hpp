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

// The nearest folders above the name at `start`. The limit keeps a very long path linear.
inline std::string_view folders_above(const Candidate& path, std::size_t start) noexcept {
  return slice(path.text, std::max(path.root.body, start - std::min(start, max_name_size)), start);
}

// Reads from `start`. The text up to `from` is already known to belong to the name.
Word read_word(const Candidate& path, std::size_t start, std::size_t from) noexcept;

// Where another path starts whose root ends at this separator, or npos. Looks back as far as `floor`.
std::size_t other_path_start(const Candidate& path, std::size_t separator, std::size_t floor) noexcept;

// Marks that end a path, except in GNOME's smb-share:server=nas, in ssh's %h:%p and in Lua's /?.lua
inline bool is_inner_mark(std::string_view text, std::size_t at) noexcept {
  const std::string_view rest = slice(text, at);
  if (rest.starts_with('?'))
    return is_separator(text[at - 1]) &&
           (is_separator(char_at(rest, 1)) || (char_at(rest, 1) == '.' && is_letter(char_at(rest, 2))));
  return rest.starts_with(":server=") || rest.starts_with(":host=") ||
         (rest.starts_with(":%") && char_at(text, at - 2) == '%');
}

// The size of the space at `at`, or 0.
std::size_t space_size(std::string_view text, std::size_t at) noexcept;

}  // namespace hush
