#include "grants/grants.hpp"

#include "grants/spelling.hpp"
#include "text/ascii.hpp"

namespace hush::grants {
namespace {

void append_for_regex(std::string& out, std::string_view path) {
  for (const char byte : path) {
    if (std::string_view("\\.+*?()|[]{}^$").contains(byte)) out += '\\';
    out += byte;
  }
}

// Placeholders keep their case, unlike paths: with the format PATH_{n}, path_1 is somebody's variable.
bool keeps_case(std::string_view spelled, std::string_view placeholder) {
  std::size_t at = 0;
  return std::ranges::all_of(
      placeholder, [&](char byte) { return !is_letter(byte) || (at = spelled.find(byte, at)) != npos; });
}

// Hidden by hand, with no root: ann@acme.com. As a tool's path it may still name a file in the workspace.
bool is_other_text(std::string_view typed) {
  static constexpr ByteSet starts_root("/\\~$%.");
  return !typed.empty() && !starts_root(typed[0]) && char_at(typed, 1) != ':' && !typed.contains("..");
}

}  // namespace

std::string Grants::add(const std::string& placeholder, const std::string& typed) {
  const std::string path = locate(typed, machine_).value_or("");
  entries_.push_back({placeholder, typed, path});
  starts_[static_cast<unsigned char>(placeholder[0])] = true;
  if (!path.empty()) mask_.add(path, placeholder, machine_);
  if (is_other_text(typed))
    mask_.add_text(typed, placeholder);
  else if (path.empty() || !is_within(machine_.cwd, path, machine_))
    mask_.add_spelling(typed, placeholder);
  return path;
}

std::optional<Grants::Hit> Grants::find(std::string_view argument, std::size_t from) const {
  for (std::size_t at = from; at < argument.size(); ++at) {
    if (!starts_[static_cast<unsigned char>(argument[at])] && argument[at] != '\\') continue;
    for (const Entry& entry : entries_) {
      const std::size_t end = at + spelled_length(argument.substr(at), entry.placeholder);
      if (end == at || !keeps_case(argument.substr(at, end - at), entry.placeholder)) continue;
      // With the format PATH_{n}, PATH_12 does not hold PATH_1.
      if (end == argument.size() || !is_digit(argument[end - 1]) || !is_digit(argument[end]))
        return Hit{at, end, &entry};
    }
  }
  return std::nullopt;
}

std::string Grants::first_placeholder(std::string_view argument) const {
  const auto hit = find(argument, 0);
  return hit ? hit->entry->placeholder : "";
}

std::expected<std::string, Refusal> Grants::expand_path(std::string_view argument, const Hit& hit) const {
  const Entry& entry = *hit.entry;
  if (hit.start > 0) return std::unexpected(Refusal{Problem::misplaced, entry.placeholder});
  if (const auto second = find(argument, hit.end)) {
    return std::unexpected(Refusal{Problem::misplaced, second->entry->placeholder});
  }
  const std::string_view rest = argument.substr(hit.end);
  const bool is_below = rest.empty() || is_separator(rest[0]) || is_separator(last_char(entry.typed));
  auto path = is_below ? descend(entry.path, rest, machine_) : std::nullopt;
  if (!path) return std::unexpected(Refusal{Problem::escapes, entry.placeholder});
  return *std::move(path);
}

std::expected<std::string, Refusal> Grants::expand(std::string_view argument, Use use) const {
  std::string out;
  std::size_t done = 0;
  while (const auto hit = find(argument, done)) {
    const auto& [placeholder, typed, path] = *hit->entry;
    if (typed.empty()) return std::unexpected(Refusal{Problem::ungranted, placeholder});
    const bool is_literal = use != Use::path && is_other_text(typed);
    if (path.empty() && !is_literal) return std::unexpected(Refusal{Problem::unlocated, placeholder});
    if (use == Use::glob) return std::unexpected(Refusal{Problem::misplaced, placeholder});
    if (use == Use::path) return expand_path(argument, *hit);
    out += argument.substr(done, hit->start - done);
    done = hit->end;
    std::string real = is_literal ? typed : path;
    // The user's ~/notes/ makes [PATH_1]a.txt a file in that folder.
    if (!is_literal && is_separator(last_char(typed)) && done < argument.size() && is_alnum(argument[done]))
      real += machine_.separator();
    if (use == Use::regex)
      append_for_regex(out, real);
    else
      out += real;
  }
  return out.append(argument.substr(done));
}

bool Grants::respells(std::string_view text) const {
  const std::string masked = mask(text);
  return masked != text && expand(masked, Use::text) != text;
}

}  // namespace hush::grants
