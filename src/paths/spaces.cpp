// Reads the words after a space. If they reach a separator or an extension, they are taken when they read
// like a name. If they reach neither, they can only be the tail of a last folder, which takes less.
#include "paths/spaces.hpp"

#include "paths/chinese.hpp"
#include "paths/context.hpp"
#include "paths/english.hpp"
#include "paths/shell.hpp"
#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr std::size_t max_words = 12;
constexpr std::size_t max_lower_case_words = 3;

constexpr WordSet whole_names(
    "desktop downloads documents pictures movies videos music appdata roaming local temp tmp bin lib src "
    "dist build node_modules logs");
constexpr WordSet project_folders("src tests dist node_modules lib scripts origin pkg cmd internal");
constexpr WordSet source_folders(
    "app apps config docs test packages public build components main feature feat fix");
constexpr WordSet slashed_prose("and either his he read input yes true on w i n tcp ci km mb kb gb req");
constexpr WordSet opening_adjectives("my new old untitled side");
constexpr WordSet sibling_words("copy old new backup 副本");
constexpr WordSet foreign_links("do no per so am us");
constexpr WordSet sentence_openers("Is Was Does Has This Thanks As Its Always");
constexpr WordSet title_fillers("all first next before after about our my your last");
constexpr WordSet abbreviations(
    "No Nr Rev rev Vol vol Ver ver v vs Fig Ch Dr Mr Mrs Ms Prof St");  // that end no sentence
constexpr WordSet determiners("a an the my our your this that its it them");
constexpr WordSet joining_marks("- – & +");

// Capitalised, a number, bracketed, or in a script with no case.
bool is_title_like(std::string_view word) noexcept {
  const char first = char_at(word, 0);
  return is_upper(first) || is_digit(first) || !is_ascii(first) || first == '(' || first == '[' ||
         first == '#' || (word.size() > 1 && (is_upper(word[1]) || (first == 'v' && is_digit(word[1]))));
}

bool is_abbreviation(std::string_view word) noexcept {
  return word.ends_with('.') && abbreviations.has(drop_last(word));
}

// What the words after the first have been like so far.
struct Phrase {
  std::size_t words = 0;
  std::size_t lower_case = 0;
  std::size_t links = 0;
  bool opens_with_link = false;
  bool has_prose = false;        // capitalised, or the phrase would have ended
  bool has_punctuation = false;  // Smith, John or Acme Inc. Files
  bool has_han_word = false;

  bool is_title() const noexcept { return lower_case == 0; }
};

class NameReader {
 public:
  NameReader(const Candidate& path, const Word& first) noexcept
      : path_(path),
        first_(first),
        name_(spelling(first)),
        is_known_(path.is_known_folder(first.start, first.end)),
        is_whole_(is_known_ || whole_names.has_any_case(name_)),
        is_spaced_(is_among_spaced_names(path, first.start)),
        takes_tail_(first.sure_end == first.end),
        tail_end_(first.sure_end) {}

  std::size_t read() noexcept {
    Word word = first_;
    while (word.stop == Stop::space && phrase_.words < max_words) {
      const std::string_view previous = spelling(word);
      if (previous.ends_with('$') || (previous.ends_with('#') && previous.size() > 2)) break;  // a prompt
      phrase_.has_punctuation |=
          (previous.ends_with('.') && !is_abbreviation(previous)) || previous.ends_with(',');
      const std::size_t start = word.end + space_size(path_.text, word.end);
      word = read_word(path_, start, start);
      if (!note(word)) break;
      if (word.is_complete()) return accepts(word) ? word.end : tail_end_;
      if (fills_line(word) || ends_chinese_name(word) || precedes_error(word)) return word.sure_end;
      extend_tail(word, previous);
    }
    return tail_end_;
  }

 private:
  std::string_view spelling(const Word& word) const noexcept {
    return slice(path_.text, word.start, word.end);
  }

  bool has_spaced_folder() const noexcept { return folders_above(path_, first_.start).contains(' '); }

  static EnglishWord english_of(std::string_view word) noexcept {
    return classify_english(drop_trailing(word, [](char c) { return c == '.' || c == ','; }));
  }

  // Titles hold some words of sentences too: Tax Year Returns, Otto first swim.mp4
  EnglishWord within_title(std::string_view word) const noexcept {
    const bool is_plural =
        is_upper(word[0]) && is_lower(char_at(word, 1)) && word.ends_with('s') && !sentence_openers.has(word);
    if (is_plural && !phrase_.has_punctuation) return EnglishWord::other;
    if (is_upper(word[0]) && name_ == "To") return EnglishWord::other;  // To Do, To Read
    return title_fillers.has(word) ? EnglishWord::link : EnglishWord::prose;
  }

  // False if the word cannot be part of a name.
  bool note(const Word& word) noexcept {
    static constexpr ByteSet starts_argument("-=$*@%");
    const std::string_view text = spelling(word);
    const bool is_mark = joining_marks.has(text);
    if (text.empty() || text == "#" || text.contains('=') || (!is_mark && starts_argument(text[0])))
      return false;
    EnglishWord english = word.is_complete() || is_abbreviation(text) ? EnglishWord::other : english_of(text);
    // Other languages link names with words that are prose in English: Sala do Mar\ (Portuguese)
    const bool is_between_capitals =
        is_upper(name_[0]) && word.stop == Stop::space && is_upper(char_at(path_.text, word.end + 1));
    if (english == EnglishWord::prose && foreign_links.has(text) && is_between_capitals)
      english = EnglishWord::link;
    const bool is_new_folder = opening_adjectives.has_any_case(name_) && text == "folder";
    if (english == EnglishWord::prose && is_title_like(name_) && is_spaced_) english = within_title(text);
    if (english == EnglishWord::prose && !is_upper(text[0]) && !is_new_folder) return false;
    phrase_.opens_with_link |= english == EnglishWord::link && phrase_.words == 0 && text != "of";
    phrase_.words += 1;
    phrase_.has_prose |= english == EnglishWord::prose && !is_new_folder;
    phrase_.links += english == EnglishWord::link ? 1 : 0;
    phrase_.lower_case += english == EnglishWord::other && !is_mark && !is_title_like(text) ? 1 : 0;
    phrase_.has_han_word |= !word.is_complete() && script_at(text, 0) == Script::han;
    return true;
  }

  bool accepts(const Word& last) const noexcept {
    const bool is_title = phrase_.is_title() && is_title_like(name_);
    const bool is_long_document =
        last.kind == FileKind::document && (is_word(last_char(name_)) || is_spaced_) && phrase_.words > 1;
    const bool reaches_backslash =
        last.stop == Stop::separator && path_.text[last.end] == '\\' && phrase_.links == 0;
    if (phrase_.has_punctuation &&
        (!(is_title || is_long_document || reaches_backslash) || phrase_.has_prose))
      return false;
    if (has_extension(name_) && !phrase_.is_title()) return false;
    if (phrase_.has_han_word && !is_title_like(name_)) return false;
    if (!is_title && !is_title_like(spelling(last)) && !is_upper(name_[0]) &&
        follows_command(path_, first_.start, last.stop == Stop::separator))
      return false;
    return last.stop == Stop::separator ? accepts_folder(last, is_title) : accepts_file(last, is_title);
  }

  // C:\Program Files\Acme, but not "/srv/app and/or" or "C:\app into src\lib"
  bool accepts_folder(const Word& last, bool is_title) const noexcept {
    const std::string_view word = spelling(last);
    if (path_.text[last.end] == '/') {
      const bool is_subnet = std::ranges::count(word, '.') == 3 && is_digit(word[0]);
      const bool is_fraction = ((is_number(word) && word.size() <= 2) || is_subnet) &&
                               is_digit(char_at(path_.text, last.end + 1)) && !is_upper(name_[0]);
      if (slashed_prose.has_any_case(word) || is_fraction ||
          (path_.text[first_.start - 1] == '\\' && !is_title))
        return false;
    }
    const bool is_relative_path = project_folders.has(word) || word.starts_with('.') ||
                                  slice(path_.text, last.end + 1).starts_with("..");
    if (phrase_.opens_with_link) {
      const bool is_hand_named =
          (has_spaced_folder() || whole_names.has_any_case(path_.name_before(first_.start))) &&
          is_name_letter(path_.text, last.end + 1);
      return (!is_whole_ || word == "Settings") &&
             (is_title_like(name_) || slice(path_.text, first_.end).starts_with(" for ") || is_hand_named) &&
             phrase_.lower_case <= 1 && !is_relative_path;
    }
    if (is_known_)
      return phrase_.is_title() ||
             (phrase_.links == 0 && phrase_.words <= 2 && !is_relative_path && !source_folders.has(word));
    return is_title ||
           (!is_relative_path && phrase_.lower_case <= max_lower_case_words && !phrase_.has_prose);
  }

  // "Screenshot 2026-12-01 at 4.12.33 PM.png", but not "~/app update README.md"
  bool accepts_file(const Word& last, bool is_title) const noexcept {
    if (is_known_ || spelling(last).starts_with('.')) return false;
    if (last.kind == FileKind::document)
      return (!phrase_.has_prose || is_title) && !(is_whole_ && phrase_.opens_with_link);
    // Salt and Ice.md, but not "Salt and README.md"
    const bool is_titled = is_title && is_spaced_ && !is_upper(char_at(spelling(last), 1));
    return !is_whole_ && (!phrase_.opens_with_link || is_titled) && !phrase_.has_prose &&
           phrase_.lower_case <= max_lower_case_words;
  }

  // A dropped folder or a setting's value that has its line to itself: ~/Documents/Kickoff with Acme
  bool fills_line(const Word& word) const noexcept {
    static constexpr ByteSet is_line_end("\r\n");
    if (!is_line_end(char_at(path_.text, word.end)) || is_whole_ || phrase_.has_han_word ||
        has_extension(name_))
      return false;
    const std::string_view before = drop_trailing(path_.before, [](char c) { return c == ' '; });
    const char lead = before == "\uFEFF" ? '\n' : last_char(before);
    const bool is_value =
        path_.before.ends_with(" = ") || path_.before.ends_with("  - ");  // of INI, or in a YAML list
    if (is_value && phrase_.words == 1 && phrase_.links == 0) return true;
    return (lead == '\n' || lead == '=' ||
            (lead == ':' && (phrase_.is_title() || (has_spaced_folder() && phrase_.lower_case == 1)))) &&
           is_title_like(name_) && is_spaced_;
  }

  // cat: /srv/menu drafts: No such file or directory
  bool precedes_error(const Word& word) const noexcept {
    return char_at(path_.text, word.end) == ':' && !phrase_.has_punctuation &&
           starts_with_file_error(slice(path_.text, word.end));
  }

  // A second Chinese word that closes a list, a line of output, or a path with spaces: [/srv/合同 扫描件]
  bool ends_chinese_name(const Word& word) const noexcept {
    if (phrase_.words != 1 || !phrase_.has_han_word || (is_ascii(name_.back()) && !is_number(name_)) ||
        is_whole_ || first_.sure_end != first_.end || word.sure_end != word.end)
      return false;
    const char next = char_at(path_.text, word.end);
    const std::string_view line = trailing(path_.before, [](char c) { return c != '\n'; });
    const bool is_output = line.ends_with('=') || (!line.empty() && std::ranges::all_of(line, is_ascii));
    return next == ']' || (has_spaced_folder() && word.stop != Stop::space && word.end - word.start <= 12) ||
           (is_output && (next == '\n' || next == '\r'));
  }

  // D:\Clients\Acme Health, OneDrive - 青禾科技, ~/Desktop/recipe cards, New folder (2)
  void extend_tail(const Word& word, std::string_view previous) noexcept {
    const std::string_view text = slice(path_.text, word.start, word.sure_end);
    if (joining_marks.has(text) || text == "of") return;
    const bool is_inner_han =
        script_at(text, 0) == Script::han && word.stop == Stop::space && word.sure_end == word.end;
    if (is_inner_han && !joining_marks.has(previous) && !sibling_words.has(text))
      return;  // a later word decides
    takes_tail_ = takes_tail_ && !phrase_.has_punctuation && !phrase_.has_prose &&
                  fits_tail(word, text, previous) && !is_host(word);
    if (takes_tail_) tail_end_ = word.sure_end;
  }

  bool fits_tail(const Word& word, std::string_view text, std::string_view previous) const noexcept {
    if (skip_while(text, 0, [](char c) { return c == '.'; }) == text.size() ||
        english_of(text) == EnglishWord::link || title_fillers.has(text))
      return false;
    const bool ends_phrase = word.stop != Stop::space || previous == "-" || text.ends_with('.');

    if (text.starts_with('(') && !has_extension(name_)) {
      return (phrase_.words > 1 && !text.contains(' ')) || (text.size() <= 4 && is_digit(text[1]));
    }
    if (sibling_words.has_any_case(text) && (ends_phrase || is_upper(text[0]) || !is_ascii(text[0])))
      return true;
    if (is_whole_ || has_extension(name_) ||
        (script_at(text, 0) != Script::han && script_at(previous, 0) == Script::han && phrase_.words > 1))
      return false;
    const bool follows_mark = joining_marks.has(previous);
    if (script_at(text, 0) == Script::han)
      return follows_mark ||
             (is_title_like(name_) && starts_with_chinese_locative(slice(path_.text, word.sure_end)));
    if (is_title_like(text)) {
      return (is_spaced_ || is_title_like(name_) || path_.name_before(first_.start) == "Users") &&
             (!follows_mark || !is_digit(text[0]) || is_number(name_));
    }
    return (phrase_.words == 1 && opening_adjectives.has_any_case(name_)) ||
           (!follows_mark && is_tail_noun(word, text));
  }

  // ~/Pictures/Clients nas:/volume2
  bool is_host(const Word& word) const noexcept {
    return is_lower(char_at(path_.text, word.start)) && is_upper(name_[0]) &&
           slice(path_.text, word.end).starts_with(":/");
  }

  // A lower-case word that neither a sentence nor a command line explains.
  bool is_tail_noun(const Word& word, std::string_view text) const noexcept {
    const bool takes_object =
        word.stop == Stop::space &&
        determiners.has(leading(slice(path_.text, word.end + 1, word.end + 7), is_word));
    const bool is_verb_or_adverb =
        text.ends_with("ed") || text.ends_with("ly") || text.ends_with("able") || takes_object;
    return is_spaced_ && !is_verb_or_adverb && phrase_.lower_case < max_lower_case_words &&
           !follows_command(path_, first_.start);
  }

  const Candidate& path_;
  const Word& first_;
  std::string_view name_;
  bool is_known_;
  bool is_whole_;  // a name that is seldom the start of a longer one
  bool is_spaced_;
  bool takes_tail_;
  std::size_t tail_end_;
  Phrase phrase_;
};

}  // namespace

std::size_t end_across_spaces(const Candidate& path, const Word& first) noexcept {
  const std::string_view name = slice(path.text, first.start, first.end);
  const bool is_slash_command = path.root.base == Base::posix && first.start == path.root.start + 1 &&
                                !is_title_like(name) && !opening_adjectives.has(name);
  const bool is_dot_file = name.starts_with('.') && !is_upper(char_at(name, 1));  // unlike .Sent Items
  const bool ends_in_prose = first.sure_end < first.end && name.ends_with("了");
  if (name.empty() || ends_in_prose || is_dot_file || is_slash_command || is_program(path, first.start))
    return first.sure_end;
  return NameReader(path, first).read();
}

}  // namespace hush
