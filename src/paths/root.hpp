#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "paths/reach.hpp"
#include "text/search.hpp"

namespace hush {

// What the names of a path are resolved against.
enum class Base : std::uint8_t {
  posix,      // /home/mei
  drive,      // C:\Users
  network,    // \\nas\share
  cwd,        // ../lib, $PWD/build
  home,       // ~/notes, %USERPROFILE%\Desktop
  user_home,  // ~mei/notes
  roaming,    // %APPDATA%\Code
  local,      // %LOCALAPPDATA%\Temp
  windows,    // %SystemRoot%\System32
  elsewhere,  // $XDG_DATA_HOME/app
};

// How much the text before a leading slash says that a path starts there.
enum class Footing : std::uint8_t {
  certain,    // file:///srv/x
  open,       // see /srv/x
  after_han,  // 放在/srv/x, but also 增/删/改
  doubtful,   // ${base}/home/x, ?next=/home/x: only a user's home folder counts
};

struct Root {
  std::size_t start;  // of the path
  std::size_t body;   // the separator before its first name
  Base base;
  Footing footing = Footing::open;
  bool in_uri = false;
};

// A separator, and what the rules may see around it.
struct Anchor {
  std::string_view text;
  std::size_t at;
  std::size_t visible;

  Anchor(std::string_view whole, std::size_t separator, std::size_t floor) noexcept
      : text(whole), at(separator), visible(std::min(at - std::min(at, floor), look_behind)) {}

  std::string_view before() const noexcept { return {text.data() + at - visible, visible}; }

  std::string_view after() const noexcept { return slice(text, at); }
};

// The root that this separator belongs to, if the text before it can start a path.
std::optional<Root> recognize_root(const Anchor& anchor) noexcept;

// A relative path with no leading dot, met at its first `..`: build/../../secrets
std::optional<Root> recognize_climb(std::string_view text, std::size_t separator, std::size_t floor) noexcept;

// Whether the text is the content of an XML element.
inline bool reaches_closing_tag(std::string_view text) noexcept {
  constexpr std::size_t longest_content = 512;
  const std::string_view content =
      leading(slice(text, 0, longest_content), [](char c) { return c != '<' && c != '\n'; });
  return slice(text, content.size()).starts_with("</") && !holds(content, full_stop);
}

inline constexpr AsciiSet name_chars{letters_and_digits, "_.-"};
inline constexpr ByteSet may_lead_root("$~\\:%[;");

// True for most roots. A shortcut past recognize_root, which leaves it drives: /C:/ and /c%3A/
inline bool is_plain_root(std::string_view text, std::size_t separator) noexcept {
  static constexpr ByteSet is_gap(" \t\n('`[");
  const char third = char_at(text, separator + 2);
  return is_gap(char_at(text, separator - 1)) && text[separator] == '/' &&
         is_letter(char_at(text, separator + 1)) && third != ':' && third != '%';
}

// True for most other separators, which stand inside a relative path or a URL. A shortcut past
// recognize_root: a root that ends in a letter has a sigil or an escape before its word, as in $HOME/ and -I/
inline bool follows_plain_word(std::string_view text, std::size_t separator, std::size_t floor) noexcept {
  if (separator == floor || !is_alnum(text[separator - 1])) return false;
  const std::string_view before = Anchor(text, separator, floor).before();
  const std::string_view word = name_chars.tail(before);
  return word[0] != '-' && !may_lead_root(last_char(drop_last(before, word.size()))) &&
         !before.ends_with("/@fs");
}

}  // namespace hush
