#include "paths/resolver.hpp"

#include "text/utf8.hpp"

namespace hush {
namespace {

// No path spells these, so nothing that leaves an unknown folder comes back into it.
constexpr Location unknown_cwd{.names = "/\ncwd"};
constexpr Location unknown_home{.names = "/\nhome"};
constexpr Location unknown_folder{.names = "/\nelsewhere"};

Walk below(Walk folder, std::string_view relative) {
  folder.follow(relative);
  return folder;
}

// Undoes the %20 of a URI and the "\ " of a shell.
void unescape(std::string_view text, const Candidate& path, std::string& out) {
  out.clear();
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t mark = find_any<'%', '\\', '"', '`', '^'>(text, at);
    out += slice(text, at, mark);
    if (mark == text.size()) break;
    at = mark;
    const int encoded = path.root.in_uri && text[at] == '%' ? leading_hex(slice(text, at + 1), 2) : -1;
    const char next = char_at(text, at + 1);
    const bool is_escape = text[at] == '\\'
                               ? !path.is_windows_style() && is_ascii(next) && !is_alnum(next) && next != '.'
                               : text[at] == '"' || ((text[at] == '`' || text[at] == '^') && next == ' ');
    if (encoded >= 0) {
      out += static_cast<char>(encoded);
      at += 2;
    } else if (!is_escape) {
      out += text[at];
    }
  }
}

}  // namespace

Resolver::Resolver(std::string_view cwd, std::string_view home)
    : cwd_(cwd.empty() ? Walk(unknown_cwd) : Walk::to(cwd)),
      home_(home.empty() ? Walk(unknown_home) : Walk::to(home)),
      roaming_(below(home_, "AppData\\Roaming")),
      local_(below(home_, "AppData\\Local")),
      is_windows_(!cwd.empty() && !cwd.starts_with('/')) {}

Resolver::Start Resolver::start_of(std::string_view text, const Root& root, std::size_t end) const noexcept {
  const std::string_view body = slice(text, root.body, end);
  const std::string_view prefix = slice(text, root.start, root.body);
  const std::string_view whole = slice(text, root.start, end);
  switch (root.base) {
    case Base::posix:
      return {{Volume::posix}, body};
    case Base::drive: {
      const char letter = prefix[skip_while(prefix, 0, [](char c) { return !is_letter(c); })];
      return {{Volume::drive, to_lower(letter)}, body};
    }
    case Base::network:
      return {{Volume::network}, prefix.contains('?') ? body : whole};
    case Base::cwd:
      return {cwd(), prefix.contains('$') || prefix.contains('%') ? body : whole};
    case Base::home:
      return {home(), body};
    case Base::roaming:
      return {roaming_.location(), body};
    case Base::local:
      return {local_.location(), body};
    case Base::user_home:
      return {slice(prefix, 1) == last_name(home().names) ? home() : unknown_folder, body};
    case Base::windows:
      return {{Volume::drive, 'c', "\\Windows"}, body};
    default:
      return {unknown_folder, body};
  }
}

Location Resolver::follow(const Start& start) {
  walk_.restart(start.location);
  walk_.follow(start.rest);
  return walk_.location().unmounted(is_windows_);
}

[[gnu::noinline]] Location Resolver::walk(const Candidate& path) {
  Start start = start_of(path.text, path.root, path.end);
  if (!path.is_plain || (path.root.in_uri && holds(start.rest, "%"))) {
    unescape(start.rest, path, unescaped_);
    start.rest = unescaped_;
  }
  return follow(start);
}

std::optional<Walk> Resolver::resolve_folder(std::string_view folder) {
  if (folder == "~") return home_;
  const Walk absolute = Walk::to(folder);
  if (absolute.location().volume != Volume::unknown) return Walk(follow({absolute.location(), {}}));
  const std::size_t separator = find_separator(folder, 0);
  const auto root = separator < folder.size() ? recognize_root(Anchor(folder, separator, 0)) : std::nullopt;
  if (!root || root->start != 0) return std::nullopt;
  const Start start = start_of(folder, *root, folder.size());
  const Location location = follow(start);
  const bool is_lost = start.location.names == unknown_folder.names ||
                       (location.volume == Volume::unknown && location.names.empty());
  return is_lost ? std::nullopt : std::optional(Walk(location));
}

}  // namespace hush
