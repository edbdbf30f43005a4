#include "paths/location.hpp"

#include "text/utf8.hpp"

namespace hush {
namespace {

bool is_wsl_host(std::string_view name) noexcept {
  return equals_ignoring_case(name, "wsl$") || equals_ignoring_case(name, "wsl.localhost");
}

bool same_name(std::string_view a, std::string_view b, bool ignore_case, FoldName fold) {
  const std::size_t shared = std::min(a.size(), b.size());
  std::size_t at = 0;
  while (at < shared && (a[at] == b[at] || (ignore_case && to_lower(a[at]) == to_lower(b[at])))) ++at;
  if (at == shared) return a.size() == b.size();
  // Folding is a call to the host, so it is kept for letters that can have another form.
  while (at > 0 && is_continuation(a[at])) --at;
  const auto has_forms = [at](std::string_view name) {
    const char32_t character = decode_at(name, at).value;
    return character >= 0x80 && (character < 0x4E00 || character > 0x9FFF);
  };
  return fold != nullptr && (has_forms(a) || has_forms(b)) && fold(a, ignore_case) == fold(b, ignore_case);
}

}  // namespace

[[gnu::noinline]] bool starts_with_names(std::string_view path, std::string_view folder, bool ignore_case,
                                         FoldName fold) {
  for (auto name = take_name(folder); !name.empty(); name = take_name(folder)) {
    if (!same_name(take_name(path), name, ignore_case, fold)) return false;
  }
  return true;
}

std::string_view Location::name(std::size_t index) const noexcept {
  std::string_view rest = names;
  while (index-- > 0) take_name(rest);
  return take_name(rest);
}

std::size_t resolved_size(std::string_view path) noexcept {
  constexpr std::size_t stride = 14;  // a block of 16 shows two bytes past each of these
  for (std::size_t block = 0; block < path.size(); block += stride) {
    const std::uint32_t separators = bits_of<'/', '\\'>(path, block);
    const std::uint32_t dots = bits_of<'.'>(path, block);
    const std::uint32_t ends = separators | 1U << std::min<std::size_t>(path.size() - block, 16);
    const std::uint32_t irregular = separators & (ends >> 1 | (dots >> 1 & (dots | ends) >> 2));
    if (irregular % (1U << stride) != 0) return block + std::countr_zero(irregular);
  }
  return path.size();
}

Walk Walk::to(std::string_view path) {
  Location start;
  if (starts_ignoring_case(path, R"(\\?\unc\)")) {
    start.volume = Volume::network;
    path = slice(path, 8);
  } else {
    if (path.starts_with(R"(\\?\)")) path = slice(path, 4);
    if (is_letter(char_at(path, 0)) && char_at(path, 1) == ':' &&
        (path.size() == 2 || is_separator(path[2]))) {
      start = {Volume::drive, to_lower(path[0])};
      path = slice(path, 2);
    } else if (path.starts_with("\\\\") || (path.starts_with("//") && char_at(path, 2) != '/')) {
      start.volume = Volume::network;
    } else if (path.starts_with('/')) {
      start.volume = Volume::posix;
    }
  }
  Walk walk(start);
  walk.follow(path);
  return Walk(walk.location().unmounted(false));
}

void Walk::restart(const Location& start) {
  volume_ = start.volume;
  drive_ = start.drive;
  names_.assign(start.names);
}

void Walk::follow(std::string_view relative) {
  for (std::size_t at = 0; (at = skip_while(relative, at, is_separator)) < relative.size();) {
    const std::size_t dots = skip_while(relative, at, [](char c) { return c == '.'; }) - at;
    if (dots <= 2 && (at + dots == relative.size() || is_separator(relative[at + dots]))) {
      if (dots == 2) climb();
      at += dots;
    } else if (volume_ == Volume::network && names_.empty()) {
      const std::string_view host = slice(relative, at, find_separator(relative, at));
      enter(is_wsl_host(host) ? "wsl$" : host);
      at += host.size();
    } else {
      const std::string_view names = slice(relative, at, at + resolved_size(slice(relative, at)));
      enter(names);
      at += names.size();
    }
  }
}

void Walk::enter(std::string_view names) {
  names_.push_back(volume_ == Volume::posix ? '/' : '\\');
  names_.append(names);
}

void Walk::climb() noexcept {
  if (volume_ == Volume::network && location().name(2).empty()) return;
  names_.resize(drop_last(names_, last_name(names_).size() + 1).size());
}

}  // namespace hush
