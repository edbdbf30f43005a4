#include "paths/notations.hpp"

#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet regex_flags("g i m s u gi gm ig gim p d I Id Ig");

// /Library/Batch[1]/@dpi
bool is_selector(const Candidate& path) noexcept {
  const std::string_view body = path.body();
  return !path.is_plain &&
         (holds(body, "[@") || (holds(body, "]/") && is_digit(body[find_text(body, "]/") - 1]) &&
                                last_name(body).starts_with('@')));
}

}  // namespace

bool has_route_syntax(const Candidate& path) noexcept {
  const std::string_view after = path.after();
  const bool has_parameter = path.body().ends_with('/') && after.starts_with(':') &&
                             is_letter(char_at(after, 1)) && char_at(after, 2) != ':';
  if (has_parameter ||
      (after.starts_with('?') &&
       char_at(after, skip_while(slice(after, 0, look_behind), 1, is_word)) == '=') ||
      after.starts_with("()"))
    return true;
  if (after.starts_with('[') && (is_digit(char_at(after, 1)) || char_at(after, 1) == '@')) return true;
  return !path.is_plain &&
         ((holds(path.body(), "/{") && !path.body().contains(',')) || holds(path.body(), "/<") ||
          holds(path.body(), "]/") || (holds(path.body(), "/[") && path.body().ends_with(']')));
}

bool is_pattern(const Candidate& path, std::string_view first, std::string_view rest) noexcept {
  const std::string_view second = leading(slice(rest, 1, 6), is_word);
  const std::string_view tail = slice(rest, 1 + second.size());
  if (second.size() <= 3 && regex_flags.has(second) && (tail.empty() || tail == ".test" || tail == ".exec"))
    return true;
  if (second == "s" && path.before.ends_with('\'') && rest.ends_with('/') &&
      std::ranges::count(rest, '/') == 4)
    return true;  // sed's '/x/s/old/new/'
  if (path.after().starts_with('(') && (rest == "/.test" || rest == "/.exec")) return true;
  if (is_selector(path) || (path.after().starts_with('=') && path.body().contains('+')))
    return true;  // or base64
  if (first.size() == 1 && second.size() == 1)
    return first[0] < 'c' || first[0] > 'h';  // but Git Bash's /d/x is a path
  return !path.is_plain && (first.contains('=') || (path.body().starts_with('/') && rest.starts_with("\\/")));
}

bool is_encoded_data(const Candidate& path, std::string_view first) noexcept {
  static constexpr AsciiSet base64_chars{letters_and_digits, "+/=-"};
  if (!is_lower(char_at(first, 0)) && holds(path.body(), "//") && std::ranges::none_of(path.body(), is_lower))
    return is_ascii(char_at(first, 0));
  return (path.body().size() >= 40 || first.contains('+')) &&
         std::ranges::any_of(slice(first, 1), is_upper) && std::ranges::any_of(first, is_digit) &&
         base64_chars.skip(path.body(), 0) == path.body().size();
}

bool is_regex_literal(const Candidate& path, std::string_view first, std::string_view rest) noexcept {
  static constexpr ByteSet is_regex_mark("$([*");
  const bool is_argument = path.before.ends_with('(') && is_word(last_char(drop_last(path.before)));
  if (is_argument && (rest.size() <= 4 || path.body().ends_with('/') || holds(rest, "\\"))) return true;
  return std::ranges::any_of(first, is_regex_mark) || first.empty() || rest.starts_with("\\.") ||
         path.body().starts_with("/\\") || (rest.starts_with('\\') && is_lower(char_at(rest, 1)));
}

}  // namespace hush
