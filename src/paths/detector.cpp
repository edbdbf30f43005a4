#include "paths/detector.hpp"

#include "paths/encoded.hpp"
#include "paths/end.hpp"
#include "paths/evidence.hpp"
#include "paths/lookalikes.hpp"
#include "paths/system_paths.hpp"
#include "text/utf8.hpp"

namespace hush {
namespace {

// A runaway search takes milliseconds. After this many in a message, patterns exclude nothing more from it.
constexpr int max_runaway_searches = 8;

std::unexpected<std::string> bad_setting(const std::string& key, const std::string& value,
                                         const std::string& advice) {
  return std::unexpected(key + " \"" + value + "\": " + advice + ".");
}

std::string element(const char* key, std::size_t index) { return key + ('[' + std::to_string(index) + ']'); }

// A percent sign counts only where it encodes a separator.
std::size_t find_anchor(std::string_view text, std::size_t at, bool decodes) noexcept {
  while ((at = find_rare<'/', '\\', '%'>(text, at)) < text.size() && text[at] == '%' &&
         !(decodes && starts_with_encoded_separator(slice(text, at))))
    ++at;
  return at;
}

// A look-alike that may be a route, unlike a closing tag, a regex or a lone /tmp.
bool is_address(const Candidate& path) noexcept {
  return path.root.base == Base::posix && is_word(char_at(path.body(), 1)) && !path.before.ends_with('<') &&
         (find_separator(path.body(), 1) < path.body().size() || !starts_in_usual_root(path.body()));
}

bool is_near(std::string_view gap) noexcept {
  return gap.size() <= look_behind && find_any<'\n'>(gap, 0) == gap.size() && !holds(gap, full_stop);
}

Surroundings surroundings_of(const Resolver& resolver, const PlaceholderFormat& format) {
  Surroundings known{{}, {}, {}, {}, format};
  const Location home = resolver.home();
  for (Location folder : {resolver.cwd(), home}) {
    if (folder.volume == Volume::unknown) continue;
    for (auto name = take_name(folder.names); !name.empty(); name = take_name(folder.names))
      known.names.emplace_back(name);
  }
  if (resolver.cwd().volume == Volume::posix) known.top_folder = resolver.cwd().name(0);
  if (home.name(home.volume == Volume::drive ? 0 : 1).empty()) return known;
  known.user = last_name(home.names);
  if (home.volume == Volume::posix) known.home = home.names;
  return known;
}

}  // namespace

Detector::Detector(DetectorSettings settings, const PlaceholderFormat& format)
    : settings_(std::move(settings)),
      resolver_(settings_.cwd, settings_.home),
      surroundings_(surroundings_of(resolver_, format)) {}

std::expected<Detector, std::string> Detector::create(DetectorSettings settings,
                                                      const PlaceholderFormat& format) {
  for (const auto& [key, path] : {std::pair("cwd", &settings.cwd), std::pair("home", &settings.home)}) {
    if (!path->empty() && Walk::to(*path).location().volume == Volume::unknown) {
      return bad_setting(
          key, *path, "not an absolute path. Give one such as /home/mei or C:\\Users\\mei, or leave it out");
    }
  }
  Detector detector(std::move(settings), format);
  for (const std::string& source : detector.settings_.exclude_patterns) {
    auto pattern = Pattern::compile(source);
    if (!pattern) {
      return bad_setting(element("detector.excludePatterns", detector.patterns_.size()), source,
                         pattern.error() + ". Fix or remove the pattern");
    }
    detector.patterns_.push_back(*std::move(pattern));
  }
  for (const std::string& folder : detector.settings_.keep_folders) {
    auto resolved = detector.resolver_.resolve_folder(folder);
    if (!resolved) {
      return bad_setting(element("keepFolders", detector.keep_folders_.size()), folder,
                         "Hush cannot tell where this is. Give an absolute path, or one that starts with ~");
    }
    detector.keep_folders_.push_back(*std::move(resolved));
  }
  return detector;
}

void Detector::find(std::string_view text, std::vector<Span>& found) {
  found.clear();
  doubted_.clear();
  runaway_searches_ = 0;
  all_plain_ = true;
  scan(text, {}, Pass::first, found);
}

void Detector::scan(std::string_view text, Cursor cursor, Pass pass, std::vector<Span>& found) {
  const bool is_first = pass == Pass::first;
  auto [at, floor] = cursor;
  std::optional<Cursor> kept;  // the first of the kept candidates that are near each other up to `floor`
  std::size_t address_end = 0;
  while ((at = find_anchor(text, at, is_first)) < text.size()) {
    if (text[at] != '/' && is_first && starts_with_encoded_separator(slice(text, at))) {
      const Cursor past = scan_encoded(text, {at, floor}, found);
      at = past.at;
      floor = past.floor;
      kept.reset();
      continue;
    }
    auto path = candidate_at(text, {at, floor}, found);
    if (!path) {
      at = skip_inner_names(text, skip_while(text, at, is_separator));
      continue;
    }
    path->address_end = address_end;
    find_end(*path);
    if (kept && !is_near(slice(text, floor, path->root.start))) kept.reset();
    const Verdict verdict = judge(*path, pass);
    address_end = verdict == Verdict::address ? path->end : 0;
    if (verdict == Verdict::hidden) {
      // Their ends may rest on this path, which the output will not hold. Read them as the output has them.
      if (kept && is_first) scan(slice(text, 0, path->root.start), *kept, Pass::inner, found);
      found.push_back({path->root.start, path->end});
      kept.reset();
    } else if (!kept) {
      kept = {at, floor};
    }
    floor = at = std::max(path->end, at + 1);
  }
}

Detector::Verdict Detector::judge(const Candidate& path, Pass pass) {
  all_plain_ &= path.is_plain;
  if (!is_private(path)) return Verdict::kept;
  if (!is_lookalike(path)) return Verdict::hidden;
  if (pass == Pass::first) doubted_.push_back({path.root.start, path.end});
  return is_address(path) ? Verdict::address : Verdict::kept;
}

Detector::Cursor Detector::scan_encoded(std::string_view text, Cursor cursor, std::vector<Span>& found) {
  const EncodedRun run(text, cursor.at, cursor.floor);
  std::vector<Span> decoded;
  scan(run.decoded(), {}, Pass::inner, decoded);
  for (const Span span : decoded) {
    if (run.is_surely_a_file(span)) cursor.floor = found.emplace_back(run.in_text(span)).end;
  }
  return {std::max(run.end(), cursor.floor), cursor.floor};
}

std::optional<Candidate> Detector::candidate_at(std::string_view text, Cursor cursor,
                                                const std::vector<Span>& found) const noexcept {
  const auto [at, floor] = cursor;
  Root root{at, at, Base::posix};
  if (!is_plain_root(text, at)) {
    const auto other = root_at(text, at, floor);
    if (!other) return std::nullopt;
    root = *other;
  }
  const std::size_t visible = std::max(found.empty() ? 0 : found.back().end, at - std::min(at, look_behind));
  Candidate path{text, root, slice(text, visible, root.start), &surroundings_};
  path.follows_hidden = !found.empty() && visible == found.back().end;
  if (root.base == Base::posix && starts_in_own_home(slice(text, root.body)))
    path.root.footing = Footing::certain;
  if (is_ruled_out(path)) return std::nullopt;
  return path;
}

std::optional<Root> Detector::root_at(std::string_view text, std::size_t separator,
                                      std::size_t floor) const noexcept {
  if (!follows_plain_word(text, separator, floor)) {
    if (const auto root = recognize_root(Anchor(text, separator, floor))) return root;
  }
  // The user's own home is a path whatever touches it: a/home/mei/x in a diff, or a dev server's URL.
  const std::string_view rest = slice(text, separator);
  if (starts_in_own_home(rest)) return Root{separator, separator, Base::posix, Footing::certain};
  const bool climbs = char_at(rest, 1) == '.' && char_at(rest, 2) == '.' && is_separator(char_at(rest, 3));
  return climbs ? recognize_climb(text, separator, floor) : clipped_home(text, separator, floor);
}

// Passes over the rest of a route or a relative path, up to a slash that root_at could take for a root.
std::size_t Detector::skip_inner_names(std::string_view text, std::size_t at) const noexcept {
  if (text[at - 1] != '/' || char_at(text, at) == '-') return at;
  const char home = char_at(surroundings_.home, 1);
  const char user = char_at(surroundings_.user, 0);
  for (; at + 1 < text.size(); at += 15) {  // a block shows one byte past each of these
    const std::uint32_t alnums = alphanumerics.bits_in(text, at);
    const std::uint32_t plain_starts = alnums & ~(bits_of(text, at, home) | bits_of(text, at, user));
    const std::uint32_t inner_slashes =
        bits_of<'/'>(text, at) & (alnums << 1 | (is_alnum(text[at - 1]) ? 1 : 0)) & plain_starts >> 1;
    const std::uint32_t stops = ~(name_chars.bits_in(text, at) | inner_slashes) & low_bits(15);
    if (stops != 0) return at + std::countr_zero(stops);
  }
  return at;
}

// A selection that missed the first slash: Users/mei/notes
std::optional<Root> Detector::clipped_home(std::string_view text, std::size_t separator,
                                           std::size_t floor) const noexcept {
  const std::string_view user = surroundings_.user;
  if (surroundings_.home.empty() || char_at(text, separator + 1) != user[0]) return std::nullopt;
  const std::string_view home = slice(surroundings_.home, 1);
  const std::string_view before = Anchor(text, separator, floor).before();
  const std::size_t top_size = home.size() - user.size() - 1;
  const std::size_t start = separator - top_size;
  const char outer = last_char(drop_last(before, top_size));
  if (before.size() < top_size || is_plain_char(outer) || is_separator(outer) ||
      !slice(text, start).starts_with(home) || char_at(text, start + home.size()) != '/')
    return std::nullopt;
  return Root{start, start + home.size(), Base::home};
}

bool Detector::reads_past_full_stop() const noexcept {
  return surroundings_.placeholders.spell(1).contains(full_stop) ||
         std::ranges::any_of(surroundings_.names,
                             [](const std::string& name) { return name.contains(full_stop); });
}

bool Detector::starts_in_own_home(std::string_view text) const noexcept {
  const std::string_view home = surroundings_.home;
  return char_at(text, home.size()) == '/' && !home.empty() && text[1] == home[1] && text.starts_with(home);
}

bool Detector::is_private(const Candidate& path) {
  const Location location = resolver_.resolve(path);
  if (location.is_within(resolver_.cwd(), settings_.fold_name)) {
    if (!settings_.hide_workspace_paths) return false;
  } else if (!settings_.hide_system_paths && is_stock_system_path(location, path.body().ends_with('/'))) {
    return false;
  }
  if (is_standard_device(location)) return false;
  return (keep_folders_.empty() || !is_in_kept_folder(location)) &&
         (patterns_.empty() || !is_excluded(path.spelling()));
}

bool Detector::is_in_kept_folder(Location location) const {
  return std::ranges::any_of(keep_folders_, [&](const Walk& folder) {
    return location.is_within(folder.location(), settings_.fold_name);
  });
}

bool Detector::is_excluded(std::string_view spelling) {
  if (runaway_searches_ >= max_runaway_searches) return false;
  const std::wstring units = to_utf16_units(spelling);
  return std::ranges::any_of(patterns_, [&](const Pattern& pattern) {
    const std::optional<bool> matches = pattern.search(units);
    if (!matches) ++runaway_searches_;
    return matches.value_or(false);
  });
}

}  // namespace hush
