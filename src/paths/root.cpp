#include "paths/root.hpp"

#include "paths/double_slash.hpp"
#include "paths/evidence.hpp"
#include "paths/variables.hpp"
#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet glued_options("I L F B T o C f v d i O R isystem iquote include");
constexpr ByteSet opens_path(" \t\r\n\"'`([{<>=:;,|&!@");
constexpr ByteSet escape_letters("nrt");
constexpr ByteSet repeated_marks("*-+_~");  // emphasis, a diff, a default value

constexpr bool is_name_char(char c) noexcept { return is_word(c) || c == '.' || c == '-'; }

// Letters that touch a path and are no part of it: -I/opt/x, "\n/opt/x" and the colour code in ESC[1m/opt/x
bool ends_in_option_or_escape(std::string_view before) noexcept {
  const std::string_view word = trailing(before, is_word);
  const std::string_view rest = drop_last(before, word.size());
  if (rest.ends_with('\\')) return word.size() == 1 && escape_letters(word[0]);
  if (rest.ends_with('-')) return glued_options.has(word) && !is_name_char(last_char(drop_last(rest)));
  if (rest.ends_with('/')) return word == "I";  // MSVC's /IC:\include
  const std::string_view code =
      drop_trailing(drop_last(before), [](char c) { return is_digit(c) || c == ';'; });
  return (word.ends_with('m') || word == "K") && code.ends_with('[');
}

// Whether a word that follows this text stands on its own.
bool ends_at_boundary(std::string_view before) noexcept {
  if (script_before(before, before.size()) == Script::letter)
    return decode_before(before, before.size()).value > 0x2000;
  const char last = last_char(before);
  if (last == '_') return !is_word(last_char(drop_trailing(before, [](char c) { return c == '_'; })));
  return is_alnum(last) ? ends_in_option_or_escape(before) : !is_separator(last);
}

std::optional<Root> drive_root(const Anchor& anchor, std::size_t colon_size) noexcept {
  const std::string_view to_letter = drop_last(anchor.before(), colon_size);
  if (!is_letter(last_char(to_letter))) return std::nullopt;
  const std::string_view before = drop_last(to_letter);
  const Root root{anchor.at - colon_size - 1, anchor.at, Base::drive, Footing::open, colon_size > 2};
  // A variable that holds a host, $h:/opt, and SharePoint's /:x:/
  if (before.ends_with('$') || (before.ends_with("/:") && is_lower(last_char(to_letter))))
    return std::nullopt;
  if (before.ends_with('/') || ends_at_boundary(before)) return root;
  // A path typed with no gap before it: inC:\Users
  const std::string_view name = slice(anchor.after(), skip_while(anchor.after(), 0, is_separator));
  const bool is_glued =
      is_upper(last_char(to_letter)) && anchor.after()[0] == '\\' &&
      (name.starts_with("Users") || (!is_upper(last_char(before)) && !escape_letters(char_at(name, 0))));
  return is_glued ? std::optional(root) : std::nullopt;
}

std::optional<Root> tilde_root(const Anchor& anchor) noexcept {
  const std::string_view user = trailing(anchor.before(), is_name_char);
  const std::string_view to_tilde = drop_last(anchor.before(), user.size());
  if (!to_tilde.ends_with('~') || (to_tilde.ends_with("~~") && !to_tilde.ends_with("~~~")))
    return std::nullopt;  // ~~old/new~~
  // A path typed with no gap before it: in~/Downloads
  const bool is_glued = user.empty() && is_lower(last_char(drop_last(to_tilde))) &&
                        !trailing(drop_last(to_tilde), [](char c) { return c != ' '; }).contains('/');
  if (!is_glued && !ends_at_boundary(drop_last(to_tilde))) return std::nullopt;
  static constexpr ByteSet leads_windows_home(" \t\n\"'`=(");  // not the ~\d of a character class
  const char outer = last_char(drop_last(to_tilde));
  if (anchor.after()[0] == '\\' && is_ascii(outer) && !leads_windows_home(outer)) return std::nullopt;
  if (user.empty()) return Root{anchor.at - 1, anchor.at, Base::home};
  if (user.size() < 2 || !is_letter(user[0]) || anchor.after()[0] != '/')
    return std::nullopt;  // ~50/s, ~r/x/
  return Root{anchor.at - user.size() - 1, anchor.at, Base::user_home};
}

std::optional<Root> dot_root(const Anchor& anchor) noexcept {
  const std::size_t dots = trailing(anchor.before(), [](char c) { return c == '.'; }).size();
  const std::string_view before = drop_last(anchor.before(), dots);
  if (dots == 0 || dots > 2 || !ends_at_boundary(before)) return std::nullopt;
  if (before.ends_with('}') || before.ends_with(')')) return std::nullopt;  // $(SolutionDir)..\lib
  return Root{anchor.at - dots, anchor.at, Base::cwd};
}

// A quote that closes a variable: "$dir"/data
bool ends_in_closing_quote(std::string_view before) noexcept {
  const std::string_view quoted = drop_last(before);
  return quoted.ends_with('}') || quoted.ends_with(')') || drop_trailing(quoted, is_word).ends_with('$');
}

// <rootDir>/src, unlike <path>/opt/x</path>
bool follows_stand_in(const Anchor& anchor) noexcept {
  return drop_trailing(drop_last(anchor.before()), is_name_char).ends_with('<') &&
         !reaches_closing_tag(anchor.after());
}

std::optional<Footing> footing_after_symbol(const Anchor& anchor) noexcept {
  const std::string_view before = anchor.before();
  const char last = last_char(before);
  if (last == '=') {
    const std::string_view to_key = drop_trailing(drop_last(before), is_word);
    if (to_key.ends_with('?') || to_key.ends_with('&')) return Footing::doubtful;
  }
  if ((last == '"' && ends_in_closing_quote(before)) || (last == '>' && follows_stand_in(anchor)))
    return Footing::doubtful;
  if (last == '!' && last_char(drop_last(before)) != '#')
    return Footing::doubtful;  // app.jar!/x, an ignore rule
  if (last == '#' && !opens_path(last_char(drop_last(before)))) return std::nullopt;  // a URL's fragment
  if (opens_path(last) || static_cast<unsigned char>(last) < ' ') return Footing::open;
  if (last == '+' && drop_trailing(drop_last(before), is_lower).ends_with('+'))
    return Footing::open;  // +incdir+/x
  if (repeated_marks(last)) {
    const char outer = last_char(drop_trailing(before, [last](char c) { return c == last; }));
    if (is_name_char(outer) || is_separator(outer)) return std::nullopt;
    return Footing::open;
  }
  return is_separator(last) ? std::nullopt : std::optional(Footing::doubtful);
}

std::optional<Footing> slash_footing(const Anchor& anchor) noexcept {
  const std::string_view before = anchor.before();
  switch (script_before(before, before.size())) {
    case Script::han:
      return Footing::after_han;
    case Script::letter:
      return ends_at_boundary(before) ? Footing::open : Footing::doubtful;
    case Script::space:
    case Script::punctuation:
      return Footing::open;
    case Script::ascii:
      break;
  }
  if (before.ends_with("file:") || before.ends_with("/@fs")) return Footing::certain;  // Java and Vite
  if (!is_alnum(last_char(before))) return footing_after_symbol(anchor);
  if (ends_in_option_or_escape(before)) return Footing::open;
  const bool follows_other_option = drop_last(before).ends_with(" -");
  return follows_other_option && starts_in_usual_root(anchor.after()) ? std::optional(Footing::open)
                                                                      : std::nullopt;
}

std::optional<Root> slash_root(const Anchor& anchor) noexcept {
  const auto footing = slash_footing(anchor);
  if (!footing) return std::nullopt;
  // In /C:/Users the drive is the root.
  if (drive_size(slice(anchor.after(), 1)) == 2 && !is_word(last_char(anchor.before()))) return std::nullopt;
  return Root{anchor.at, anchor.at, Base::posix, *footing, footing == Footing::certain};
}

// Windows leaves the drive out in a few places: \Users\mei, \Device\HarddiskVolume3\Users
std::optional<Root> backslash_root(const Anchor& anchor) noexcept {
  const std::string_view name = slice(anchor.after(), skip_while(anchor.after(), 0, is_separator));
  const bool is_known = name.starts_with("Users\\") || name.starts_with("Device\\Harddisk");
  if (!is_known || !ends_at_boundary(anchor.before())) return std::nullopt;
  return Root{anchor.at, anchor.at, Base::elsewhere};
}

std::optional<Root> prefixed_root(const Anchor& anchor) noexcept {
  const std::string_view before = anchor.before();
  switch (last_char(before)) {
    case ' ':
    case '\n':
      return std::nullopt;
    case ':':
      if (before.ends_with("https:")) return std::nullopt;         // far commoner than any drive
      return drive_root(anchor, before.ends_with("\\:") ? 2 : 1);  // Java properties write C\:
    case '~':
      return tilde_root(anchor);
    case '.':
      return dot_root(anchor);
    case '"':
    case '$':
    case '%':
    case ')':
    case '}':
      return recognize_variable(anchor);
    default:
      break;
  }
  if (before.ends_with("%3A") || before.ends_with("%3a")) return drive_root(anchor, 3);
  if (before.ends_with("：") && anchor.after()[0] == '\\') return drive_root(anchor, 3);
  if (!is_word(last_char(before))) return std::nullopt;
  const auto variable = recognize_variable(anchor);
  return variable ? variable : tilde_root(anchor);
}

}  // namespace

std::optional<Root> recognize_root(const Anchor& anchor) noexcept {
  if (const auto root = prefixed_root(anchor)) return root;
  const std::string_view after = anchor.after();
  if (after.starts_with("//")) return recognize_double_slash(anchor);
  if (after.starts_with('/') || after.starts_with("\\/") || after.starts_with("\\\\/"))
    return slash_root(anchor);
  const auto network = after.starts_with("\\\\") ? recognize_double_backslash(anchor) : std::nullopt;
  return network ? network : backslash_root(anchor);
}

std::optional<Root> recognize_climb(std::string_view text, std::size_t separator,
                                    std::size_t floor) noexcept {
  const std::string_view before = Anchor(text, separator, floor).before();
  const std::string_view path = trailing(before, [](char c) { return is_name_char(c) || is_separator(c); });
  const char outer = last_char(drop_last(before, path.size()));
  const bool stands_alone = opens_path(outer) ? outer != ':' : !is_ascii(outer);
  if (path.empty() || is_separator(path[0]) || path.size() == look_behind || !stands_alone)
    return std::nullopt;
  const std::size_t start = separator - path.size();
  return Root{start, start + leading(path, is_name_char).size(), Base::cwd};
}

}  // namespace hush
