// Most paths are one run of plain characters. Any other character raises the question of where the current
// name ends, which the rules for known names, quotes, words and spaces answer in that order.
#include "paths/end.hpp"

#include "paths/english.hpp"
#include "paths/quotes.hpp"
#include "paths/spaces.hpp"
#include "text/script.hpp"

namespace hush {
namespace {

constexpr AsciiSet plain_or_slash{letters_and_digits, plain_marks, "/"};
constexpr AsciiSet plain_or_separator{letters_and_digits, plain_marks, "/\\"};
constexpr ByteSet ends_every_path("\n\r\t\"|>;");

// Past the folder of cwd or home that is spelled at `start`, or npos: Anna Lise Korrow
std::size_t known_name_end(const Candidate& path, std::size_t start, std::size_t at) noexcept {
  std::size_t longest = npos;
  for (const std::string& name : path.surroundings->names) {
    const std::size_t end = start + name.size();
    const char next = char_at(path.text, end);
    if (end >= at && !is_word(next) && next != '-' && starts_ignoring_case(slice(path.text, start), name)) {
      longest = longest == npos ? end : std::max(longest, end);
    }
  }
  return longest;
}

// "Node.js Projects\" is a folder, although its first word looks like a file.
bool is_product_name(const Candidate& path, const Word& word) noexcept {
  if (word.stop != Stop::space || extension_of(slice(path.text, word.start, word.end)) != "js") return false;
  const Word next = read_word(path, word.end + 1, word.end + 1);
  return is_upper(path.text[word.start]) && is_upper(char_at(path.text, next.start)) &&
         next.stop == Stop::separator;
}

std::size_t name_end(const Candidate& path, std::size_t start, std::size_t at) noexcept {
  const std::size_t known = known_name_end(path, start, at);
  if (known != npos) at = known;
  if (at >= path.text.size() || separator_size(path, at) > 0) return at;
  const std::size_t quoted = quoted_name_end(path, start, at);
  if (quoted != npos && escape_size(path, quoted) == 0) return quoted;

  const Word word = read_word(path, start, at);
  if (word.is_complete() && !is_product_name(path, word)) return word.end;
  return word.stop == Stop::space ? end_across_spaces(path, word) : word.sure_end;
}

// Whether the run of plain characters that stops at `at` is the whole path, with no need to read words.
bool ends_plainly(const Candidate& path, std::size_t at) noexcept {
  const char next = char_at(path.text, at);
  if (next == '?') return !is_inner_mark(path.text, at);
  if (ends_every_path(next)) return next != '"' || path.text[at - 1] != '/';
  if (next == '`' && (char_at(path.text, at + 1) != ' ' || !path.is_windows_style())) return true;
  if (next == ':') {
    const char second = char_at(path.text, at + 1);
    return !is_digit(path.text[at - 1]) &&
           (is_digit(second) || (!is_separator(second) && !is_inner_mark(path.text, at)));
  }
  const bool may_go_on = next == '\\' || next == '(' || (next == ' ' && is_upper(char_at(path.text, at + 1)));
  return !may_go_on && file_kind(slice(path.text, path.root.body, at)) != FileKind::none;
}

// return.pdf.Can you
bool starts_next_sentence(std::string_view before, std::string_view word) noexcept {
  return is_upper(char_at(word, 0)) && before.ends_with('.') &&
         classify_english(word) == EnglishWord::prose && file_kind(drop_last(before)) != FileKind::none;
}

// Whether the character before `end` belongs to the text around the path.
bool is_trailing_mark(const Candidate& path, std::size_t end) noexcept {
  const char last = path.text[end - 1];
  switch (last) {
    case '*':
    case '_':
      return path.before.ends_with(last) ||
             holds(trailing(path.before, [](char c) { return c != '\n'; }), last == '*' ? "**" : " _");
    case '~':
      return holds(path.before, "~~");
    case '+':
      return is_upper(char_at(path.text, end));  // copy /b a.txt+E:\b.txt
    case '-':
      return char_at(path.text, end) == '>';
    default:
      return last == '.' || last == ',' || last == '=' || last == '$' || last == '#';
  }
}

// Sentence punctuation, emphasis and shell prompts are made of characters that names hold too.
std::size_t trimmed_end(const Candidate& path, std::size_t end) noexcept {
  const std::size_t last_word = end - alphanumerics.tail(slice(path.text, 0, end)).size();
  const std::string_view to_word = slice(path.text, path.root.body, last_word);
  if (to_word.ends_with("...") && is_alnum(last_char(drop_last(to_word, 3)))) end = last_word;
  if (starts_next_sentence(to_word, slice(path.text, last_word, end))) end = last_word;
  if (slice(path.text, last_word - 1, end).starts_with("+0x")) end = last_word - 1;  // libz.so+0x41aa
  for (; end > path.root.body + 1; --end) {
    const std::string_view kept = slice(path.text, path.root.body, end);
    const char last = kept.back();
    if (is_alnum(last)) break;
    const char previous = last_char(drop_last(kept));
    const bool is_parent =
        kept.ends_with("..") && is_separator(last_char(drop_last(kept, 2))) && char_at(path.text, end) != '.';
    const bool is_here =
        kept.ends_with("/.") && (char_at(path.text, end) == '"' ||
                                 (char_at(path.text, end) == ' ' && !is_upper(char_at(path.text, end + 1))));
    const bool is_share = last == '$' && path.root.base == Base::network;
    const bool is_sharp = last == '#' && (previous == 'C' || previous == 'F');
    if (!is_trailing_mark(path, end) || is_parent || is_here || is_share || is_sharp ||
        (previous == '\\' && !path.is_windows_style()))
      break;
  }
  return end;
}

}  // namespace

void find_end(Candidate& path) noexcept {
  const std::string_view text = path.text;
  const AsciiSet& plain = path.has_no_escapes() ? plain_or_separator : plain_or_slash;
  std::size_t at = path.root.body;
  while (true) {
    at = plain.skip(text, at);
    if (ends_plainly(path, at)) break;
    if (const std::size_t separator = separator_size(path, at); separator > 0) {
      at += separator;
      continue;
    }
    const std::size_t name_start = at - last_name(slice(text, path.root.body, at)).size();
    const std::size_t end = name_end(path, name_start, at);
    if (end <= at) {
      const bool took_next_drive =
          is_upper(text[at - 1]) && slice(text, at).starts_with(":\\");  // pasted twice
      at -= took_next_drive ? 1 : 0;
      break;
    }
    path.is_plain = false;
    at = end;
    if (separator_size(path, at) == 0 || other_path_start(path, at, name_start - 1) != npos) break;
  }
  path.end = trimmed_end(path, at);
}

}  // namespace hush
