#include "paths/quotes.hpp"

#include "paths/chinese.hpp"
#include "paths/english.hpp"
#include "paths/shell.hpp"
#include "paths/word.hpp"
#include "text/script.hpp"

namespace hush {
namespace {

constexpr std::u32string_view opening_quotes = U"\"'`“‘「『《«>";
constexpr std::u32string_view closing_quotes = U"\"'`”’」』》»<";
constexpr std::u32string_view never_in_name = U"\"`\n\r\t|<>?:;，。；";

// The quote that would close the one before the path, or before its URI; 0 if there is none.
char32_t closing_quote(const Candidate& path) noexcept {
  std::string_view before = path.before;
  if (path.root.in_uri)
    before = drop_trailing(before, [](char c) { return is_letter(c) || c == ':' || c == '/'; });
  if (before.ends_with("FileSystem::"))  // PowerShell's provider
    before = drop_trailing(before, [](char c) { return is_letter(c) || c == ':' || c == '.' || c == '\\'; });
  if (before.empty()) return 0;
  const std::size_t kind = opening_quotes.find(decode_before(before, before.size()).value);
  if (kind == npos || (before.ends_with('>') && !reaches_closing_tag(slice(path.text, path.root.body))))
    return 0;
  return closing_quotes[kind];
}

// The words after the first in "/srv/app is missing" or "/opt/tool --all && ls", but not in "~/tax returns"
bool reads_as_sentence(std::string_view rest, bool is_complete) noexcept {
  const bool ends_like_name = is_complete || rest.find(' ') == rest.rfind(' ') || is_digit(last_char(rest));
  for (std::size_t at = rest.find(' '); at != npos; at = rest.find(' ', at + 1)) {
    const std::string_view word = leading(slice(rest, at + 1), [](char c) { return c != ' '; });
    if ((word.starts_with('-') && word.size() > 1) || word == "&&" || word.starts_with('$')) return true;
    if (!ends_like_name && is_lower(char_at(word, 0)) && classify_english(word) == EnglishWord::prose)
      return true;
  }
  return false;
}

// npos if something that no name holds comes first.
std::size_t next_separator_or_quote(const Candidate& path, std::string_view text, std::size_t at,
                                    char32_t quote) noexcept {
  while (!is_separator(char_at(text, at = alphanumerics.skip(text, at)))) {
    if (at >= text.size() || path.surroundings->placeholders.at(text, at)) return npos;
    if (const std::size_t escape = text[at] == '`' ? 0 : escape_size(path, at); escape > 0) {
      at += escape;
      continue;
    }
    const CodePoint next = decode_at(text, at);
    const bool is_apostrophe = (quote == '\'' || quote == U'’') && is_alnum(char_at(text, at - 1)) &&
                               is_letter(char_at(text, at + next.size));
    if (next.value == quote && !is_apostrophe) break;
    if (quote == '`' && next.value == '\'' && !is_alnum(char_at(text, at + 1))) break;  // GNU's `/a b'
    if (never_in_name.contains(next.value)) return npos;
    at += next.size;
  }
  return at;
}

}  // namespace

std::size_t quoted_name_end(const Candidate& path, std::size_t start, std::size_t at) noexcept {
  const char32_t quote = closing_quote(path);
  if (quote == 0 || (is_program(path, start) && path.text[at] == ' ' && path.root.base != Base::cwd))
    return npos;
  const std::string_view text = slice(path.text, 0, start + max_name_size);
  const std::size_t end = next_separator_or_quote(path, text, at, quote);
  if (end == npos) return npos;

  const std::string_view name = slice(text, start, end);
  const std::string_view rest = slice(text, at, end);
  const bool is_folder = separator_size(path, end) > 0;
  if (is_folder && other_path_start(path, end, at) != npos) return npos;
  if (rest.ends_with(' ') || rest.ends_with(',') || (at == start && rest.starts_with(' '))) return npos;
  const bool is_document = file_kind(name) == FileKind::document;
  if (file_kind(slice(text, start, at)) != FileKind::none &&
      !(rest.starts_with(' ') && is_upper(char_at(rest, 1))))
    return npos;
  const bool is_likely_whole =
      is_document || (folders_above(path, start).contains(' ') && std::ranges::count(rest, ' ') <= 2);
  if (reads_as_sentence(rest, is_likely_whole)) return npos;
  const std::size_t first_word = std::min(name.find(' '), name.size());
  return is_document || chinese_prose_start(name, first_word, true) == name.size() ? end : npos;
}

}  // namespace hush
