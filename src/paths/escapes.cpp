#include "paths/escapes.hpp"

#include "text/script.hpp"

namespace hush {
namespace {

constexpr ByteSet shell_escaped(" ()[]{}&'!,;#$@+=~_*-");
constexpr ByteSet control_letters("nrt");

}  // namespace

std::size_t separator_size(const Candidate& path, std::size_t at) noexcept {
  const std::string_view text = path.text;
  if (char_at(text, at) != '\\') return char_at(text, at) == '/' ? 1 : 0;
  const std::size_t run = leading(slice(text, at), [](char c) { return c == '\\'; }).size();
  const char next = char_at(text, at + run);
  if (next == '/') return run + 1;  // JSON's \/
  if (escape_size(path, at) > 0) return 0;

  if (path.has_no_escapes()) return run;
  const bool is_backslashed = path.is_windows_style() && text[path.root.body] == '\\';
  // The path is in a string, or written with slashes: a last odd backslash before n or a quote escapes it.
  const bool reaches_backslash = char_at(text, is_plain_char.skip(text, at + run)) == '\\';
  const bool is_control =
      control_letters(next) && !(reaches_backslash && is_lower(char_at(text, at + run + 1)));
  const bool is_colour = slice(text, at + run).starts_with("x1b[") ||
                         slice(text, at + run).starts_with("u001b") ||
                         slice(text, at + run).starts_with("033[") || slice(text, at + run).starts_with("e[");
  if (is_control || is_colour || next == '"' || next == '\'') return is_backslashed ? run - run % 2 : 0;
  return is_backslashed || is_name_letter(text, at + run) || next == '.' ? run : 0;
}

std::size_t escape_size(const Candidate& path, std::size_t at) noexcept {
  static constexpr ByteSet starts_escape("^`&'\\");
  if (!starts_escape(char_at(path.text, at))) return 0;
  const std::string_view rest = slice(path.text, at);
  if (rest.starts_with("^ ") ||
      (rest.starts_with("` ") && path.is_windows_style() && !holds(path.before, "`"))) {
    return 2;  // cmd and PowerShell
  }
  if (rest.starts_with("&amp;")) return 5;
  if (rest.starts_with("''") && is_letter(char_at(path.text, at - 1)) && is_letter(char_at(rest, 2)))
    return 2;                               // SQL, YAML
  if (rest.starts_with("'\\''")) return 4;  // a quote within a shell's quotes
  if (!rest.starts_with('\\') || path.has_no_escapes()) return 0;
  if (char_at(rest, 1) == 'u' && leading_hex(slice(rest, 2), 4) >= 0x80) return 6;
  if (char_at(rest, 1) == 'x' && leading_hex(slice(rest, 2), 2) >= 0x80) return 4;
  if (is_number(slice(rest, 1, 4)) && rest.size() >= 4 && rest[1] >= '2' && rest[1] <= '3')
    return 4;  // git's octal
  if (rest.starts_with("\\\\ ") && !path.is_windows_style()) return 3;
  return shell_escaped(char_at(rest, 1)) && !path.surroundings->placeholders.at(rest, 1) ? 2 : 0;
}

}  // namespace hush
