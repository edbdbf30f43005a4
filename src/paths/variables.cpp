#include "paths/variables.hpp"

#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet home_variables("home userprofile homepath userhome user.home");
constexpr WordSet cwd_variables("pwd cd curdir workspacefolder workspaceroot");
constexpr WordSet windows_variables("systemroot windir");
constexpr WordSet folder_variables(
    "tmpdir temp tmp gopath goroot oldpwd onedrive onedrivecommercial programdata programfiles "
    "allusersprofile "
    "xdg_runtime_dir nvm_dir pyenv_root conda_prefix virtual_env scratch zdotdir");

std::optional<Base> base_of(std::string_view name) noexcept {
  // In scripts a lower-case $home or $tmp is the author's own variable.
  const bool is_local = std::ranges::none_of(name, is_upper) && name != "pwd" && name != "user.home";
  if (is_local) return std::nullopt;
  if (home_variables.has_any_case(name)) return Base::home;
  if (cwd_variables.has_any_case(name)) return Base::cwd;
  if (windows_variables.has_any_case(name)) return Base::windows;
  if (equals_ignoring_case(name, "appdata")) return Base::roaming;
  if (equals_ignoring_case(name, "localappdata")) return Base::local;
  if (folder_variables.has_any_case(name) || name.ends_with("_HOME")) return Base::elsewhere;
  return std::nullopt;
}

// Windows variables have no case, and one that is not listed still names a folder.
Base windows_base_of(std::string_view name) noexcept {
  std::array<char, look_behind> upper{};
  std::ranges::transform(name, upper.begin(),
                         [](char c) { return is_lower(c) ? static_cast<char>(c - 32) : c; });
  return base_of({upper.data(), name.size()}).value_or(Base::elsewhere);
}

// %APPDATA%\Code, but not "%d%\n" or the %PUBLIC_URL%/logo.png of a web template.
std::optional<Root> percent_variable(const Anchor& anchor) noexcept {
  std::string_view rest = drop_last(anchor.before());
  const std::string_view name = trailing(rest, [](char c) { return is_word(c) || c == '(' || c == ')'; });
  rest = drop_last(rest, name.size());
  if (!rest.ends_with('%') || name.size() < 2 || !is_letter(name[0])) return std::nullopt;
  const Base base = windows_base_of(name);
  if (base == Base::elsewhere && anchor.after()[0] == '/' && !base_of(name)) return std::nullopt;

  constexpr std::string_view home_drive = "%HOMEDRIVE%%";
  const bool has_drive = equals_ignoring_case(slice(rest, rest.size() - home_drive.size()), home_drive);
  return Root{anchor.at - name.size() - 1 - (has_drive ? home_drive.size() : 1), anchor.at, base};
}

std::optional<Root> dollar_variable(const Anchor& anchor) noexcept {
  std::string_view rest = anchor.before();
  if (rest.ends_with("$USER_HOME$")) return Root{anchor.at - 11, anchor.at, Base::home};  // JetBrains
  const bool is_quoted = rest.ends_with('"');                                             // "$HOME"/notes
  rest = drop_last(rest, is_quoted ? 1 : 0);
  const bool is_bracketed = rest.ends_with('}') || rest.ends_with(')');
  rest = drop_last(rest, is_bracketed ? 1 : 0);
  const std::string_view name =
      trailing(rest, [&](char c) { return is_word(c) || (is_bracketed && c == '.'); });
  rest = drop_last(rest, name.size());

  if (is_bracketed && name == "HOME" && (rest.ends_with("$ENV{") || rest.ends_with("$env(")))
    return Root{anchor.at - name.size() - 6 - (is_quoted ? 1 : 0), anchor.at,
                Base::home};  // CMake, Perl and Tcl
  const bool is_powershell = equals_ignoring_case(slice(rest, rest.size() - 4), "env:");
  rest = drop_last(rest, is_powershell ? 4 : 0);
  if (is_bracketed && !rest.ends_with('{') && !rest.ends_with('(')) return std::nullopt;
  rest = drop_last(rest, is_bracketed ? 1 : 0);
  if (name.empty() || !rest.ends_with(is_quoted ? "\"$" : "$")) return std::nullopt;

  const bool ignores_case =
      is_powershell || (anchor.after()[0] == '\\' && equals_ignoring_case(name, "home"));
  const auto base = ignores_case ? windows_base_of(name) : base_of(name);
  if (!base) return std::nullopt;
  return Root{anchor.at - (anchor.before().size() - rest.size()) - (is_quoted ? 2 : 1), anchor.at, *base};
}

}  // namespace

std::optional<Root> recognize_variable(const Anchor& anchor) noexcept {
  return anchor.before().ends_with('%') ? percent_variable(anchor) : dollar_variable(anchor);
}

}  // namespace hush
