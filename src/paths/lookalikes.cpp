#include "paths/lookalikes.hpp"

#include "paths/chinese.hpp"
#include "paths/context.hpp"
#include "paths/evidence.hpp"
#include "paths/extensions.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet tex_commands(
    "qquad emptyset forall infty neq leq geq cdot vdash mapsto "
    "rightarrow varphi varepsilon subseteq");
// Folders have these names too.
constexpr WordSet tex_words(
    "alpha beta gamma delta theta lambda sigma tau phi mu pi in to left quad Omega Sigma Gamma Delta exists");

// A lone /, ~/, C:\ or ../.. and the "~/*" of a tsconfig
bool holds_no_name(const Candidate& path) noexcept {
  return path.root.base != Base::network &&
         std::ranges::none_of(path.body(), [](char c) { return is_alnum(c) || !is_ascii(c); });
}

// As in "A:\nfree\t3\n", in which one escape at least cannot be the start of a name.
bool has_only_control_escapes(std::string_view rest) noexcept {
  bool is_sure = false;
  for (auto name = take_name(rest); !name.empty(); name = take_name(rest)) {
    const bool is_byte = (name[0] == 'x' && leading_hex(slice(name, 1), 2) >= 0) || name.starts_with("u{");
    if (name[0] != 'n' && name[0] != 't' && name != "r" && !is_byte) return false;
    is_sure |= is_byte ? name != "x64" && name != "x86" : !is_lower(char_at(name, 1));
  }
  return is_sure;
}

// "Plan A:\nship\nPlan B:\twait" and "T:\x01"
bool is_label_in_string(const Candidate& path) noexcept {
  const std::string_view body = path.body();
  const bool is_floppy = to_lower(path.text[path.root.start]) <= 'b';
  if (is_floppy && holds(path.before, "\\n") && (body.starts_with("\\n") || body.starts_with("\\t")))
    return true;
  return body.starts_with("\\x0") ||
         (find_separator(body, 2) < body.size() && has_only_control_escapes(body));
}

// "...\n", "Q:\nWhy", "~\t" and the ".\d+" of a regex
bool starts_with_escape(const Candidate& path) noexcept {
  static constexpr ByteSet escape_letters("nrtdswbSDW");
  std::string_view rest = path.body();
  if (!rest.starts_with('\\')) return false;
  const std::string_view name = take_name(rest);
  const char drive = to_lower(path.text[path.root.start]);
  const bool is_usual_drive = path.root.base == Base::drive && drive >= 'c' && drive <= 'h';
  const bool is_in_string = is_lower(path.text[path.root.start]) && holds(path.before, "\\n ");
  if (path.root.base == Base::drive && (!is_usual_drive || is_in_string) && is_label_in_string(path))
    return true;
  if (!escape_letters(char_at(name, 0))) return false;
  const std::string_view letters = leading(name, is_alnum);
  if (name.size() == 1) return leading(take_name(rest), is_lower).size() < 3;
  if (!is_ascii(name[1])) return !is_usual_drive && (name[0] == 'n' || name[0] == 't');  // D:\S级客户
  if (letters.size() == 1) return name[1] != '.' && name[1] != '_' && name[1] != '-';
  const bool is_control = name[0] == 'n' || (name[0] == 't' && !is_usual_drive);
  return is_control && !is_lower(name[1]) && (!is_usual_drive || rest.empty());
}

// \mathbb{R}, \beta_1 and ~\ref{fig}
bool is_tex(const Candidate& path) noexcept {
  std::string_view rest = path.body();
  if (!rest.starts_with('\\')) return false;
  bool follows_word = false;
  for (auto name = take_name(rest); !name.empty(); name = take_name(rest), follows_word = true) {
    const std::string_view command = leading(name, is_letter);
    const std::string_view argument = slice(name, command.size());
    if (tex_commands.has(command) || ((follows_word || !command.empty()) && argument.starts_with('{')))
      return true;
    if (!tex_words.has(command)) return false;
    if (argument.size() == 2 && argument[0] == '_') return true;
  }
  return !is_upper(path.text[path.root.start]);
}

// f:\mathbb{R}, the a:/* of a switch, and sed's s:/old:/new:
bool is_false_drive(const Candidate& path) noexcept {
  std::string_view rest = path.body();
  const std::string_view first = take_name(rest);
  if (first.starts_with('*') || is_tex(path)) return true;
  const char letter = path.text[path.root.start];
  // Labels with a slash between them: A:/B:
  if (path.body().starts_with('/') && rest.empty() && path.after().starts_with(':') &&
      is_upper(last_char(first)))
    return true;
  return is_lower(letter) && (letter < 'c' || letter > 'h') && rest.empty() &&
         file_kind(first) == FileKind::none;
}

// A tilde softens a Chinese sentence, and QQ writes its faces with a slash: 谢谢啦~/比心
bool is_emoticon(const Candidate& path) noexcept {
  const std::string_view name = slice(path.body(), 1);
  return path.root.start + 1 == path.root.body && name.size() <= 9 && std::ranges::none_of(name, is_ascii) &&
         ends_in_chinese_interjection(path.before);
}

// Nuxt and ASP.NET write ~/ for the root of the project.
bool is_project_alias(const Candidate& path) noexcept {
  const std::string_view before = path.before;
  return path.text[path.root.start] == '~' &&
         (is_module_specifier(path) || before.ends_with("href=\"") || before.ends_with("src=\"") ||
          path.body().ends_with(".cshtml"));
}

}  // namespace

bool is_lookalike(const Candidate& path) noexcept {
  if (holds_no_name(path)) return true;
  switch (path.root.base) {
    case Base::posix:
      return !is_file_path(path);
    case Base::network:
      return false;
    case Base::drive:
      return path.root.footing != Footing::certain && (is_false_drive(path) || starts_with_escape(path));
    case Base::cwd:
      return starts_with_escape(path) || is_module_specifier(path);
    case Base::user_home:
      // ~bits/2, and R's lm(y ~age/region)
      return is_number(slice(path.body(), 1)) ||
             (path.before.ends_with(' ') && drop_trailing(drop_last(path.before), is_word).ends_with('('));
    default:
      return starts_with_escape(path) || is_project_alias(path) || is_emoticon(path) ||
             (path.text[path.root.start] == '~' && is_tex(path));
  }
}

}  // namespace hush
