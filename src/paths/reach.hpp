// How far the rules see. A caller may leave out all text that is beyond the reach of every anchor.
#pragma once

#include <string_view>

namespace hush {

// Every path holds one of these. The last starts an encoded slash or backslash.
inline constexpr std::string_view anchors = "/\\%";

// No rule looks further back from an anchor than this many bytes.
inline constexpr std::size_t look_behind = 80;

// No rule reads on past a line break or past this, except in a name of cwd or home or in a placeholder.
inline constexpr std::string_view full_stop = "。";

// The text up to the first line break or full stop.
constexpr std::string_view rest_of_sentence(std::string_view text) noexcept {
  text = text.substr(0, text.find('\n'));
  return text.substr(0, text.find(full_stop));
}

}  // namespace hush
