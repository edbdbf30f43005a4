#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/search.hpp"
#include "text/utf8.hpp"

namespace hush {

// Maps a name to one spelling for all its Unicode forms, and for all its cases when asked. The core carries
// no Unicode tables, so the host supplies this.
using FoldName = std::string (*)(std::string_view name, bool ignore_case);

enum class Volume : std::uint8_t {
  posix,
  drive,
  network,  // the first two names are the host and the share
  unknown,
};

// Takes the next name off the front of a path; empty when there is none.
[[gnu::always_inline]] inline std::string_view take_name(std::string_view& path) noexcept {
  const std::size_t start = skip_while(path, 0, is_separator);
  const std::size_t end = find_separator(path, start);
  const std::string_view name = slice(path, start, end);
  path = slice(path, end);
  return name;
}

inline std::string_view last_name(std::string_view path) noexcept {
  return trailing(path, [](char c) { return !is_separator(c); });
}

// Compares name by name, so that separators and Unicode forms may differ.
bool starts_with_names(std::string_view path, std::string_view folder, bool ignore_case, FoldName fold);

// A lexically resolved path. It views text that the caller keeps alive, which for most is the message itself.
struct Location {
  Volume volume = Volume::unknown;
  char drive = 0;               // in lower case
  std::string_view names = {};  // each after one separator of either kind, and none of them . or ..

  // The name at this depth, or an empty one.
  std::string_view name(std::size_t index) const noexcept;

  bool has_top(std::string_view top) const noexcept {
    return slice(names, 1).starts_with(top) &&
           (names.size() == top.size() + 1 || is_separator(names[top.size() + 1]));
  }

  // Turns /mnt/c and /cygdrive/c into the drive that they are; with `is_git_bash`, /c too.
  [[gnu::always_inline]] Location unmounted(bool is_git_bash) const noexcept {
    const bool is_mount = has_top("mnt") || has_top("cygdrive");
    if (volume != Volume::posix || !(is_mount || is_git_bash)) return *this;
    std::string_view rest = names;
    if (is_mount) take_name(rest);
    const std::string_view letter = take_name(rest);
    return letter.size() == 1 && is_letter(letter[0]) ? Location{Volume::drive, to_lower(letter[0]), rest}
                                                      : *this;
  }

  // Whether this is the folder or lies below it. Case counts only on POSIX volumes.
  [[gnu::always_inline]] bool is_within(const Location& folder, FoldName fold) const {
    if (volume != folder.volume || drive != folder.drive) return false;
    // The first byte that differs settles most.
    const std::size_t same = shared_size(names, folder.names);
    if (same == folder.names.size()) return same == names.size() || is_separator(names[same]);
    const char own = char_at(names, same);
    const char other = folder.names[same];
    const bool may_be_alike = !is_ascii(own) || !is_ascii(other) || to_lower(own) == to_lower(other) ||
                              (is_separator(own) && is_separator(other));
    return may_be_alike && starts_with_names(names, folder.names, volume != Volume::posix, fold);
  }
};

// How much of a path comes before a separator that leads to . or .. or to an empty name.
std::size_t resolved_size(std::string_view path) noexcept;

// A location that owns its names, and can move.
class Walk {
 public:
  explicit Walk(const Location& start = {}) { restart(start); }

  // At an absolute POSIX, drive or network path. The volume is unknown for any other text.
  static Walk to(std::string_view path);

  void restart(const Location& start);

  // Follows a relative path with either separator.
  void follow(std::string_view relative);

  Location location() const noexcept { return {volume_, drive_, names_}; }

 private:
  void enter(std::string_view names);
  void climb() noexcept;

  Volume volume_ = Volume::unknown;
  char drive_ = 0;
  std::string names_;
};

}  // namespace hush
