#include "paths/known_paths.hpp"

#include "paths/word.hpp"

namespace hush {
namespace {

std::string_view folder_of(std::string_view path) noexcept { return drop_last(path, last_name(path).size()); }

}  // namespace

void KnownPaths::learn(std::string_view path) {
  const std::string_view to_plain_tail = drop_last(path, is_plain_char.tail(path).size());
  const bool is_always_read_whole = to_plain_tail.empty() || is_separator(to_plain_tail.back());
  if (is_always_read_whole || path.size() - folder_of(path).size() > max_name_size || paths_.contains(path))
    return;
  paths_.emplace(path);
  for (const char byte : last_name(path)) name_bytes_[static_cast<unsigned char>(byte)] = true;
  auto& sizes = sizes_[std::string(folder_of(path))];
  if (!std::ranges::contains(sizes, path.size())) sizes.push_back(path.size());
}

std::size_t KnownPaths::end_of(std::string_view text, Span path) const noexcept {
  if (!name_bytes_[static_cast<unsigned char>(char_at(text, path.end))]) return path.end;
  const auto folder = sizes_.find(folder_of(slice(text, path.start, path.end)));
  if (folder == sizes_.end()) return path.end;
  const std::size_t reach =
      path.end + rest_of_sentence(slice(text, path.end, path.end + max_name_size)).size();
  for (const std::size_t size : folder->second) {
    const std::size_t end = path.start + size;
    const bool splits_word = is_alnum(char_at(text, end - 1)) && is_alnum(char_at(text, end));
    if (end > path.end && end <= reach && !splits_word && paths_.contains(slice(text, path.start, end)))
      path.end = end;
  }
  return path.end;
}

}  // namespace hush
