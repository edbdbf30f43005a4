#include "paths/word.hpp"

#include "paths/chinese.hpp"
#include "paths/evidence.hpp"
#include "text/script.hpp"

namespace hush {
namespace {

constexpr ByteSet ends_brackets("/\\\n\r\t\"`|");
constexpr ByteSet leads_stand_in("/\\-_");  // posting-<date>
constexpr std::u32string_view opening_brackets = U"([{<（【《「［";
constexpr std::u32string_view closing_brackets = U")]}>）】》」］";

// Past the bracket that closes the one at `at` within one name, or `at`: (x86), [id], ${USER}, 【终版】
std::size_t skip_brackets(const Candidate& path, std::size_t at) noexcept {
  const std::string_view text = path.text;
  constexpr std::size_t longest = 96;
  const CodePoint opener = decode_at(text, at);
  const std::size_t kind = opening_brackets.find(opener.value);
  if (kind == npos || (opener.value == '<' && !leads_stand_in(char_at(text, at - 1)))) return at;
  for (std::size_t next = at + opener.size;
       next < std::min(text.size(), at + longest) && !ends_brackets(text[next]);) {
    const CodePoint character = decode_at(text, next);
    next += character.size;
    if (character.value == U'。' || path.surroundings->placeholders.at(text, next - character.size)) break;
    if (character.value == closing_brackets[kind])
      return char_at(text, next) == '}' && kind == 2 ? next + 1 : next;
  }
  return at;
}

// Past a name that is quoted on its own, or `at`: ~/"My Projects"/shop
std::size_t skip_quoted_name(std::string_view text, std::size_t at) noexcept {
  const std::string_view name =
      leading(slice(text, at + 1), [](char c) { return is_plain_char(c) || c == ' ' || !is_ascii(c); });
  const std::size_t close = at + 1 + name.size();
  const bool is_name = is_separator(text[at - 1]) && is_name_letter(name, 0) && name.contains(' ') &&
                       !name.ends_with(' ') && !holds(name, full_stop);
  return is_name && char_at(text, close) == '"' ? close + 1 : at;
}

// Punctuation that can stand between two parts of a name: R&D, O'Neil, dt=2026, 10:30, 第一章：绪论
bool joins_name(const Candidate& path, std::size_t at, CodePoint mark) noexcept {
  const std::string_view text = path.text;
  const std::size_t next = at + mark.size;
  switch (mark.value) {
    case '#':
    case '=':
      return true;
    case ':':
      return (is_digit(char_at(text, at - 1)) && is_digit(char_at(text, next))) || is_inner_mark(text, at);
    case '?':
      return is_inner_mark(text, at);
    case ',':
      return is_name_letter(text, next) || char_at(text, next) == ' ';
    case '&':
      return is_name_letter(text, next) || slice(text, at - 1).starts_with(" & ");
    case '!':
      if (char_at(text, at - 1) == '#') return false;
      return is_name_letter(text, next) ||
             is_separator(
                 char_at(text, skip_while(slice(text, 0, next + 3), next, [](char c) { return c == '!'; })));
    case '^':
    case '\'':
    case U'’':
      return is_name_letter(text, next);
    case U'，': {
      const std::string_view rest = rest_of_sentence(slice(text, next, next + max_name_size));
      return script_at(rest, 0) == Script::han && path.has_no_escapes() &&
             char_at(rest, skip_while(rest, 0, [](char c) { return !is_ascii(c); })) == '\\';
    }
    case U'、':
    case U'：':
    case U'—':
      return (script_before(text, at) == Script::han || is_digit(text[at - 1])) && is_name_letter(text, next);
    default: {
      // UTF-8 that was read as Windows-1252: Ð”Ð¼
      const char32_t previous = decode_before(text, at).value;
      return previous >= 0x80 && previous <= 0xFF && mark.value >= 0x80 && mark.value < 0x2200;
    }
  }
}

// Whether the piece at `at` belongs to a name even if nothing after it shows that the name goes on.
bool is_sure_part(std::string_view name, std::string_view piece, std::string_view after) noexcept {
  switch (piece[0]) {
    case '#':
    case '=':
    case '?':
    case '{':
      return true;
    case ':':
      return after.starts_with('%');
    case ',':
      return is_digit(last_char(name)) && is_digit(char_at(after, 0));
    case '&':
      return name.empty() || (is_upper(last_char(name)) && is_upper(char_at(after, 0)));
    case '\'':
      return is_upper(char_at(after, 0));
    case '(':
      return name.empty() || (piece.size() <= 4 && is_digit(piece[1]) && !after.starts_with(':'));
    case '"':
    case '[':
    case '<':
      return name.empty();
    default:
      return piece.size() > 3 &&
             (name.empty() || (piece.starts_with("（") && piece.size() <= 15 && !is_ascii(last_char(name))));
  }
}

// Chinese after Latin letters is prose, unless those lead into it: 2026年报, Q3财报, CAD字库, backup_张三
bool leads_into_han(std::string_view latin) noexcept {
  if (latin.empty() || latin.ends_with('_') || latin.ends_with('-') || latin.ends_with('.')) return true;
  const bool is_acronym = latin.size() <= 4 && std::ranges::all_of(latin, is_upper);
  return is_acronym || (latin.size() <= 2 && is_upper(latin[0])) || (latin.size() != 2 && is_number(latin)) ||
         (latin.size() == 2 && latin[0] == '0');
}

// The colon of a drive or a URL, also as Java properties escape it and as a Chinese keyboard types it.
std::size_t colon_size(std::string_view text) noexcept {
  if (text.starts_with(':')) return 1;
  if (text.starts_with("\\:")) return 2;
  return text.starts_with("：\\") ? 3 : 0;
}

// Whether a slash that could start a path does so, rather than going on with the one before it.
bool starts_another_path(const Anchor& slash, Footing footing) noexcept {
  if (footing == Footing::after_han)  // 复制到/opt/x, but not D:\项目/客户
    return starts_in_home(slash.after()) ||
           (ends_in_chinese_lead(slash.before()) && starts_in_usual_root(slash.after()));
  if (footing == Footing::doubtful || script_before(slash.text, slash.at) == Script::letter) return false;
  return space_size(slash.text, slash.at - 1) > 0 ||
         (slash.before().ends_with('=') && !slash.before().ends_with("==")) ||
         slash.before().ends_with(':') || slash.before().starts_with(" -") || starts_in_home(slash.after());
}

class WordReader {
 public:
  WordReader(const Candidate& path, std::size_t start, std::size_t from) noexcept
      : path_(path),
        text_(slice(path.text, 0, start + max_name_size)),
        start_(start),
        from_(from),
        at_(from) {}

  Word read() noexcept {
    while (advance()) at_ = is_plain_char.skip(text_, at_);
    Word word{start_, at_, 0, Stop::other, FileKind::none};
    if (space_size(text_, at_) > 0) word.stop = Stop::space;
    const std::size_t separator = at_ + colon_size(slice(text_, at_));
    if (is_separator(char_at(text_, separator))) {
      const std::size_t other = other_path_start(path_, separator, from_ > start_ ? from_ : start_ - 1);
      if (other != npos)
        word.end = std::max(from_, std::min(other, at_));
      else if (separator_size(path_, at_) > 0)
        word.stop = Stop::separator;
    }
    word.kind = kind_of(word);
    if (first_han_ < word.end && !is_chinese_folder(word)) cut_chinese_prose(word);
    word.sure_end = std::min(word.end, doubt_);
    return word;
  }

 private:
  std::string_view name() const noexcept { return slice(text_, start_, at_); }

  FileKind kind_of(const Word& word) const noexcept {
    const std::string_view name =
        drop_trailing(slice(text_, start_, word.end), [](char c) { return c == '.' || c == '*'; });
    const FileKind kind = file_kind(name);
    // An extension that we do not know completes a later word, or Chinese. In a first word it may be a
    // domain.
    const bool is_first = is_separator(text_[start_ - 1]) && first_han_ == npos;
    return kind == FileKind::none && !is_first && has_extension(name) ? FileKind::code : kind;
  }

  void doubt_here() noexcept { doubt_ = std::min(doubt_, at_); }

  bool advance() noexcept {
    if (at_ >= text_.size() || path_.surroundings->placeholders.at(text_, at_)) return false;
    const CodePoint next = decode_at(text_, at_);
    const Script script = script_of(next.value);
    std::size_t size = next.size;
    if (script == Script::han) {
      if (!enter_han()) return false;
    } else if (const std::size_t escape = escape_size(path_, at_); escape > 0) {
      size = escape;
    } else if (script != Script::letter && !is_plain_char(text_[at_])) {
      size = punctuation_size(next);
    }
    at_ += size;
    return size > 0;
  }

  bool enter_han() noexcept {
    const bool opens_run = at_ == from_ || script_before(text_, at_) != Script::han;
    if (opens_run && at_ > start_) {
      if (file_kind(name()) != FileKind::none || (first_han_ != npos && has_extension(name()))) return false;
      if (first_han_ == npos && !leads_into_han(name()) && !is_han_suffix()) doubt_here();
    }
    first_han_ = std::min(first_han_, at_);
    return true;
  }

  // clip旧版, and any short ending that fills a value or a bracket: cache=D:\npm缓存
  bool is_han_suffix() const noexcept {
    if (name().starts_with('.') || path_.is_known_folder(start_, at_)) return false;
    std::size_t end = at_;
    while (script_at(text_, end) == Script::han && end - at_ < 12) end += decode_at(text_, end).size;
    const char next = char_at(text_, end);
    const bool fills_value = (path_.before.ends_with('=') && (next == '\n' || next == '\r')) ||
                             (path_.before.ends_with('(') && next == ')');
    const std::string_view run = leading(slice(text_, at_), [](char c) { return !is_ascii(c); });
    const std::size_t prose = chinese_prose_start(run, 0, false);
    const bool is_called_a_folder =
        prose > 3 && prose <= 18 && starts_with_chinese_locative(slice(run, prose)) && is_upper(name()[0]);
    return fills_value || is_called_a_folder || starts_with_chinese_noun(run);
  }

  std::size_t punctuation_size(CodePoint mark) noexcept {
    std::size_t end = mark.value == '"' ? skip_quoted_name(text_, at_) : skip_brackets(path_, at_);
    if (slice(text_, at_).starts_with(", ") && has_extension(name())) return 0;
    const bool follows_file = file_kind(name()) != FileKind::none;  // main.c(12), but report.pdf(1).zip
    if (follows_file && (end == at_ || char_at(text_, end) != '.' || !is_letter(char_at(text_, end + 1))))
      return 0;
    if (end == at_ && joins_name(path_, at_, mark)) end += mark.size;
    if (end > at_ && !is_sure_part(name(), slice(text_, at_, end), slice(text_, end))) doubt_here();
    return end - at_;
  }

  // Between two separators even a word of sentences is a name: \报错\ and /全部/. But prose may stand before
  // a slash that starts a path: /a/和/b
  bool is_chinese_folder(const Word& word) const noexcept {
    const std::string_view whole = slice(text_, start_, word.end);
    if (word.stop != Stop::separator || !is_separator(text_[start_ - 1]) ||
        std::ranges::any_of(whole, is_ascii))
      return false;
    if (text_[word.end] == '\\') return true;
    return whole.size() > 3 && whole.size() <= 12 &&
           (whole.ends_with("目录") || !ends_in_chinese_lead(whole));
  }

  void cut_chinese_prose(Word& word) noexcept {
    const std::string_view whole = slice(text_, start_, word.end);
    const std::size_t from = first_han_ - start_;
    // In data下有config.json the Chinese stands between two Latin names.
    const std::string_view stem =
        word.kind == FileKind::none ? whole : drop_last(whole, extension_of(whole).size() + 1);
    const bool is_between_latin = doubt_ <= first_han_ && is_letter(last_char(stem));
    const std::size_t unsure_cut = start_ + chinese_prose_start(whole, from, false);
    doubt_ = std::min(doubt_, unsure_cut);
    const std::size_t cut = is_between_latin ? unsure_cut : start_ + chinese_prose_start(whole, from, true);
    // A document's title may be a sentence: 为什么要改需求.pdf
    const bool is_title = word.kind == FileKind::document && std::ranges::none_of(stem, is_ascii) &&
                          !starts_with_chinese_locative(slice(text_, cut)) &&
                          !starts_with_chinese_locative(slice(text_, unsure_cut));
    if (cut < word.end && !is_title) word = {start_, doubt_, doubt_, Stop::other, FileKind::none};
  }

  const Candidate& path_;
  std::string_view text_;
  std::size_t start_;
  std::size_t from_;
  std::size_t at_;
  std::size_t doubt_ = npos;
  std::size_t first_han_ = npos;
};

}  // namespace

Word read_word(const Candidate& path, std::size_t start, std::size_t from) noexcept {
  return WordReader(path, start, from).read();
}

std::size_t other_path_start(const Candidate& path, std::size_t separator, std::size_t floor) noexcept {
  const Anchor anchor(path.text, separator, floor);
  if (anchor.before().empty()) return npos;
  if (anchor.before().ends_with(':') && anchor.after().starts_with("//")) {
    return separator - 1 - trailing(drop_last(anchor.before()), is_letter).size();  // a URL
  }
  const auto root = recognize_root(anchor);
  if (!root) return npos;
  if (root->base != Base::posix) return root->start;
  if (anchor.before().ends_with(' ') && escape_size(path, separator - 2) == 2)
    return npos;  // a name that ends in a space
  return starts_another_path(anchor, root->footing) ? root->start : npos;
}

std::size_t space_size(std::string_view text, std::size_t at) noexcept {
  if (char_at(text, at) == ' ') return 1;
  return script_at(text, at) == Script::space ? decode_at(text, at).size : 0;
}

}  // namespace hush
