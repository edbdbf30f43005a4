#include "paths/shell.hpp"

#include "paths/word.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet program_folders("bin sbin .bin shims libexec");
constexpr WordSet commands(
    "cp mv ln rsync scp diff cmp tar zip unzip install mount COPY ADD xcopy robocopy git docker chown "
    "chmod ls rm mkdir du cat push");
constexpr WordSet personal_folders("media Desktop Downloads Documents Pictures Movies Volumes Dropbox");

bool is_option(std::string_view word) noexcept {
  return word.starts_with('-') && is_letter(char_at(word, word.starts_with("--") ? 2 : 1));
}

}  // namespace

bool is_program(const Candidate& path, std::size_t start) noexcept {
  const std::string_view parent = path.name_before(start);
  return program_folders.has(parent) ||
         (parent == "Scripts" && path.is_windows_style() && is_lower(char_at(path.text, start))) ||
         (path.root.base == Base::cwd && start == path.root.start + 2);  // ./gradlew build
}

bool follows_command(const Candidate& path, std::size_t name, bool counts_options) noexcept {
  const std::string_view above = folders_above(path, name);
  if (above.contains(' ') && !holds(above, "\\ ")) return false;
  std::string_view line = trailing(path.before, [](char c) { return c != '\n'; });
  for (int count = 0; count < 4 && !line.empty(); ++count) {
    line = drop_trailing(line, [](char c) { return c == ' '; });
    const std::string_view word = trailing(line, [](char c) { return c != ' ' && c != '`' && is_ascii(c); });
    if (commands.has(word) || (counts_options && is_option(word))) return true;
    line = drop_last(line, std::max<std::size_t>(word.size(), 1));
  }
  return false;
}

bool is_among_spaced_names(const Candidate& path, std::size_t start) noexcept {
  std::string_view above = folders_above(path, start);
  if (path.is_windows_style() || above.contains(' ')) return !holds(above, "\\ ");
  for (std::string_view name = take_name(above); !name.empty(); name = take_name(above)) {
    if (personal_folders.has(name)) return true;
  }
  return false;
}

}  // namespace hush
