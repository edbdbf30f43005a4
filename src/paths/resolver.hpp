#pragma once

#include <optional>
#include <string>

#include "paths/candidate.hpp"
#include "paths/location.hpp"

namespace hush {

// Resolves candidates against cwd and home, in the style of cwd and without touching a file system.
class Resolver {
 public:
  // An empty cwd or home is unknown.
  Resolver(std::string_view cwd, std::string_view home);

  // Valid until the next call.
  [[gnu::always_inline]] Location resolve(const Candidate& path) {
    // Most paths are their own resolution.
    const std::string_view body = path.body();
    const bool is_lettered = path.root.base == Base::drive && path.root.body == path.root.start + 2;
    if ((path.root.base != Base::posix && !is_lettered) || !path.is_plain || path.root.in_uri ||
        resolved_size(body) != body.size())
      return walk(path);
    if (is_lettered) return {Volume::drive, to_lower(path.text[path.root.start]), body};
    return Location{Volume::posix, 0, body}.unmounted(is_windows_);
  }

  // A folder from the settings: absolute, or starting with ~, a variable or a dot.
  std::optional<Walk> resolve_folder(std::string_view folder);

  Location cwd() const noexcept { return cwd_.location(); }
  Location home() const noexcept { return home_.location(); }

 private:
  // Where the path starts, and the part of it that is left to follow.
  struct Start {
    Location location;
    std::string_view rest;
  };

  Start start_of(std::string_view text, const Root& root, std::size_t end) const noexcept;
  Location follow(const Start& start);
  Location walk(const Candidate& path);

  Walk cwd_;
  Walk home_;
  Walk roaming_;
  Walk local_;
  bool is_windows_;
  Walk walk_;
  std::string unescaped_;
};

}  // namespace hush
